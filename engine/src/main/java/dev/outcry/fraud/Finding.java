package dev.outcry.fraud;

import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;

/** A {@link Flag} as it is stored, and the rules of its life. Like the log, it names a paddle and no bidder. */
public record Finding(
        AuctionId auction,
        int paddle,
        Score score,
        FlagStatus status,
        Instant raisedAt,
        Optional<Audit> review,
        Optional<Opinion> opinion) {

    public static Finding raised(AuctionId auction, int paddle, Score score, Instant now) {
        return new Finding(auction, paddle, score, FlagStatus.OPEN, now, Optional.empty(), Optional.empty());
    }

    /** Takes in a later score. Signals only gather, so evidence that lapses and returns is not taken for new. */
    public Finding after(Score later, Instant now) {
        return status == FlagStatus.UPHELD || score.covers(later)
                ? this
                : raised(auction, paddle, score.and(later), now);
    }

    /** Dismisses an open finding, unless it has a signal that the operator has not seen. */
    public Finding dismissed(Score seen, Audit audit) {
        return status == FlagStatus.OPEN && seen.covers(score) ? reviewed(FlagStatus.DISMISSED, audit) : this;
    }

    public Finding upheld(Audit audit) {
        return status == FlagStatus.UPHELD ? this : reviewed(FlagStatus.UPHELD, audit);
    }

    /** Notes an opinion, unless the signals have changed since it was asked for. */
    public Finding advised(Score asked, Opinion advice) {
        return asked.covers(score)
                ? new Finding(auction, paddle, score, status, raisedAt, review, Optional.of(advice))
                : this;
    }

    public Flag against(UserId bidder) {
        return new Flag(auction, bidder, paddle, score, status, raisedAt, review, opinion);
    }

    private Finding reviewed(FlagStatus verdict, Audit audit) {
        return new Finding(auction, paddle, score, verdict, raisedAt, Optional.of(audit), opinion);
    }
}
