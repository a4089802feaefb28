package dev.outcry.memory;

import dev.outcry.fraud.Finding;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.spi.Findings;
import dev.outcry.spi.ReadSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Fraud flags, in memory. */
record MemoryFindings(MemoryTables tables) implements Findings {
    @Override
    public List<Finding> of(List<ReadSet.Paddle> paddles) {
        synchronized (tables) {
            return paddles.stream().flatMap(paddle -> find(paddle).stream()).toList();
        }
    }

    @Override
    public List<Finding> in(FlagStatus status, Optional<ReadSet.Paddle> after, int limit) {
        synchronized (tables) {
            return of(tables.findingsByStatus.page(status, after, limit));
        }
    }

    @Override
    public Optional<Finding> update(ReadSet.Paddle paddle, UnaryOperator<Optional<Finding>> change) {
        synchronized (tables) {
            Optional<Finding> changed = change.apply(find(paddle));
            changed.ifPresent(finding -> {
                tables.deleteFinding(paddle);
                tables.findings.put(paddle, finding);
                tables.findingsByStatus.add(finding.status(), paddle);
            });
            return changed;
        }
    }

    private Optional<Finding> find(ReadSet.Paddle paddle) {
        return Optional.ofNullable(tables.findings.get(paddle));
    }
}
