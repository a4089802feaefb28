package dev.outcry.spi;

import dev.outcry.fraud.Finding;
import dev.outcry.fraud.FlagStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Fraud flags: at most one for each paddle. */
public interface Findings {
    /** Returns the paddles' findings, in any order. */
    List<Finding> of(List<ReadSet.Paddle> paddles);

    /** Returns the findings of one status, by auction id and then paddle. */
    List<Finding> in(FlagStatus status, Optional<ReadSet.Paddle> after, int limit);

    /**
     * Changes or adds one paddle's finding, atomically.
     *
     * @param change gets what is stored, and returns what to store, if anything; it may be called again on a retry
     * @return what the change returned
     */
    Optional<Finding> update(ReadSet.Paddle paddle, UnaryOperator<Optional<Finding>> change);
}
