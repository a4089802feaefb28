package dev.outcry.rules;

import dev.outcry.AuctionId;
import dev.outcry.Money;
import dev.outcry.Status;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.Optional;

/**
 * The part of an auction's state whose size does not grow with its bids or bidders.
 *
 * @param paddles how many have been handed out
 */
public record Head(AuctionId id, Terms terms, Board board, Round round, Aftermath aftermath, int paddles, Tip tip) {

    /** Returns when the clock next changes this auction, if it ever will. */
    public Optional<Instant> nextTransition() {
        return switch (board.status()) {
            case SCHEDULED -> Optional.of(round.startsAt());
            case LIVE, ENDED -> warningDue().or(() -> Optional.of(board.endsAt()));
            case PAUSED -> Optional.empty();
            case CLOSED -> aftermath.offer().map(OpenOffer::expiresAt).or(aftermath::relistsAt);
        };
    }

    /** Returns whether the clock has something to do by now. */
    public boolean isDue(Instant now) {
        return nextTransition().filter(time -> !time.isAfter(now)).isPresent();
    }

    /** Returns the status by the clock, whether or not the start or the close has been recorded. */
    public Status statusAt(Instant now) {
        if (board.status() == Status.PAUSED || board.status() == Status.CLOSED) {
            return board.status();
        }
        if (!now.isBefore(board.endsAt())) {
            return Status.ENDED;
        }
        return board.status() == Status.SCHEDULED && now.isBefore(round.startsAt()) ? Status.SCHEDULED : Status.LIVE;
    }

    /** Returns whether the auction is closed with nothing pending: no unsettled sale, no offer, no relist. */
    public boolean isFinished() {
        return board.status() == Status.CLOSED && aftermath.equals(Aftermath.NONE);
    }

    /** Returns whether the auction is finished, and closed before a time. */
    public boolean wasFinishedBy(Instant time) {
        return isFinished() && board.endsAt().isBefore(time);
    }

    /** Returns the time that lists order the auction by: its start while scheduled, and its end from then on. */
    public Instant listedAt() {
        return board.status() == Status.SCHEDULED ? round.startsAt() : board.endsAt();
    }

    Optional<Instant> warningDue() {
        return round.warned() ? Optional.empty() : terms.endingSoon().map(board.endsAt()::minus);
    }

    Money money(long minorUnits) {
        return new Money(minorUnits, terms.currency());
    }

    /**
     * The current round.
     *
     * @param extensions how often soft close has moved the end
     * @param warned whether the ending-soon entry has been made
     */
    public record Round(
            int number, long firstEntry, Instant startsAt, Optional<Instant> pausedAt, int extensions, boolean warned) {
        static Round fresh(int number, long firstEntry, Instant startsAt) {
            return new Round(number, firstEntry, startsAt, Optional.empty(), 0, false);
        }

        Round startingAt(Instant start) {
            return new Round(number, firstEntry, start, pausedAt, extensions, warned);
        }

        Round pausedSince(Optional<Instant> time) {
            return new Round(number, firstEntry, startsAt, time, extensions, warned);
        }

        Round extended() {
            return new Round(number, firstEntry, startsAt, pausedAt, extensions + 1, warned);
        }

        Round withWarning() {
            return new Round(number, firstEntry, startsAt, pausedAt, extensions, true);
        }
    }

    /** What is still pending after a close. A relist waits for an open offer. */
    public record Aftermath(boolean saleUnsettled, Optional<OpenOffer> offer, Optional<Instant> relistsAt) {
        static final Aftermath NONE = new Aftermath(false, Optional.empty(), Optional.empty());
        static final Aftermath UNSETTLED = new Aftermath(true, Optional.empty(), Optional.empty());

        Aftermath offering(Optional<OpenOffer> open) {
            return new Aftermath(saleUnsettled, open, relistsAt);
        }

        Aftermath relisting(Optional<Instant> time) {
            return new Aftermath(saleUnsettled, offer, time);
        }
    }

    /** A second-chance offer that awaits its answer. Its price is the paddle's stake. */
    public record OpenOffer(int paddle, Instant expiresAt) {}

    /**
     * The end of the log.
     *
     * @param publicEntry the last entry that the public learned of
     */
    public record Tip(long entry, long publicEntry, Instant at) {}
}
