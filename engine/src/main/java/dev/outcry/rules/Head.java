package dev.outcry.rules;

import dev.outcry.AuctionId;
import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.Placement;
import dev.outcry.Status;
import dev.outcry.Terms;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The part of an auction's state whose size does not grow with its bids or bidders.
 *
 * @param paddles how many have been handed out
 */
public record Head(
        AuctionId id,
        Optional<Placement> placement,
        Terms terms,
        Board board,
        Round round,
        Aftermath aftermath,
        int paddles,
        Tip tip) {

    /** Returns when the clock next changes this auction, if it ever will. */
    public Optional<Instant> nextTransition() {
        return switch (board.status()) {
            case SCHEDULED -> Optional.of(round.startsAt());
            case LIVE, ENDED ->
                Optional.of(
                        round.warned() || terms.endingSoon().isEmpty()
                                ? board.endsAt()
                                : board.endsAt().minus(terms.endingSoon().get()));
            case PAUSED -> Optional.empty();
            case CLOSED -> aftermath.offer().map(OpenOffer::expiresAt).or(aftermath::relistsAt);
        };
    }

    /** Returns whether the clock has something to do by now. */
    public boolean isDue(Instant now) {
        Optional<Instant> next = nextTransition();
        return next.isPresent() && !next.get().isAfter(now);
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

    /** Returns whether the auction is closed with nothing pending: no award, no unsettled sale, no offer, no relist. */
    public boolean isFinished() {
        return isDecided() && aftermath.equals(Aftermath.NONE);
    }

    /** Returns whether the auction is finished, and closed before a time. */
    public boolean wasFinishedBy(Instant time) {
        return isFinished() && board.endsAt().isBefore(time);
    }

    /** Returns whether the auction is in its first round, and that is not closed. */
    public boolean isBeforeFirstClose() {
        return round.number() == 1 && board.status() != Status.CLOSED;
    }

    /** Returns the time that lists order the auction by: its start while scheduled, and its end from then on. */
    public Instant listedAt() {
        return board.status() == Status.SCHEDULED ? round.startsAt() : board.endsAt();
    }

    boolean awaitsAward() {
        return board.outcome().isPresent() && board.outcome().get() == Outcome.AWAITING_AWARD;
    }

    /** Returns whether the round is closed, and its winners, if any, are known. */
    boolean isDecided() {
        return board.status() == Status.CLOSED && !awaitsAward();
    }

    Optional<Money> money(OptionalLong minorUnits) {
        return minorUnits.isPresent() ? Optional.of(money(minorUnits.getAsLong())) : Optional.empty();
    }

    Money money(long minorUnits) {
        return new Money(minorUnits, terms.currency());
    }

    /**
     * The current round.
     *
     * @param pausedFor the length of the pauses before any present one
     * @param extensions how often soft close has moved the end
     * @param warned whether the ending-soon entry has been made
     */
    public record Round(
            int number,
            long firstEntry,
            Instant startsAt,
            Optional<Instant> pausedAt,
            Duration pausedFor,
            int extensions,
            boolean warned) {
        static Round fresh(int number, long firstEntry, Instant startsAt) {
            return new Round(number, firstEntry, startsAt, Optional.empty(), Duration.ZERO, 0, false);
        }

        /** Returns how long the round has run, pauses apart. It is negative before the start. */
        Duration runningTime(Instant now) {
            return Duration.between(startsAt, pausedAt.orElse(now)).minus(pausedFor);
        }

        Round startingAt(Instant start) {
            return start.equals(startsAt)
                    ? this
                    : new Round(number, firstEntry, start, pausedAt, Duration.ZERO, extensions, warned);
        }

        Round paused(Instant now) {
            return new Round(number, firstEntry, startsAt, Optional.of(now), pausedFor, extensions, warned);
        }

        Round resumed(Instant now) {
            Duration pauses = pausedFor.plus(Duration.between(pausedAt.orElse(now), now));
            return new Round(number, firstEntry, startsAt, Optional.empty(), pauses, extensions, warned);
        }

        Round extended() {
            return new Round(number, firstEntry, startsAt, pausedAt, pausedFor, extensions + 1, warned);
        }

        Round withWarning() {
            return new Round(number, firstEntry, startsAt, pausedAt, pausedFor, extensions, true);
        }
    }

    /** What is still pending after a close. A relist waits for an open offer. */
    public record Aftermath(int unsettledSales, Optional<OpenOffer> offer, Optional<Instant> relistsAt) {
        static final Aftermath NONE = new Aftermath(0, Optional.empty(), Optional.empty());

        /** A sale ends any offer, and calls off any relist. */
        Aftermath afterSale() {
            return new Aftermath(unsettledSales + 1, Optional.empty(), Optional.empty());
        }

        Aftermath withOneSaleLess() {
            return new Aftermath(unsettledSales - 1, offer, relistsAt);
        }

        Aftermath offering(Optional<OpenOffer> open) {
            return new Aftermath(unsettledSales, open, relistsAt);
        }

        Aftermath relisting(Optional<Instant> time) {
            return new Aftermath(unsettledSales, offer, time);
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
