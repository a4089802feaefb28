package dev.outcry.spi;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import java.time.Instant;
import java.util.List;

/** Deletes what a host may no longer keep. */
public interface Retention {
    /**
     * Deletes those of the auctions that are still {@link Head#wasFinishedBy finished by} a time and that no subscriber has work on,
     * each wholly or not at all, with every row that names it.
     *
     * @return how many went
     */
    int purge(List<AuctionId> auctions, Instant closedBefore);

    /** Deletes every row outside heads and standings that names the user, as its subject or as a seller who blocks. */
    void forget(UserId user);

    /** Deletes the paddles' traces and findings. */
    void forgetEvidence(List<ReadSet.Paddle> paddles);
}
