package dev.outcry.rules;

import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.EntryKind;
import dev.outcry.Listing;
import dev.outcry.Money;
import java.time.Instant;
import java.util.Currency;
import java.util.Optional;

/**
 * One entry of an auction's append-only log.
 *
 * @param number from 1, without gaps, across rounds
 * @param at never earlier than the entry before
 * @param board the board after the entry
 * @param audit who acted and why, if an operator did
 */
public record LogEntry(
        AuctionId auction, long number, int round, Instant at, Fact fact, Board board, Optional<Audit> audit) {
    /** How many event sequence numbers each entry has to itself: entry 42 has 420 to 429. */
    public static final int SEQUENCES_PER_ENTRY = 10;

    /** Returns the highest sequence number that an event of the given entry can have. */
    public static long lastSequenceOf(long entry) {
        return (entry + 1) * SEQUENCES_PER_ENTRY - 1;
    }

    /** Returns the entry that a sequence number belongs to. */
    public static long entryOf(long sequence) {
        return sequence / SEQUENCES_PER_ENTRY;
    }

    public EntryKind kind() {
        return fact.kind();
    }

    /** Returns the units and the price that a bid's entry is for. For a take they are what the taker got. */
    public Portion bid() {
        return kind() == EntryKind.TAKE
                ? new Portion(fact.units().orElseThrow().held(), board.listedPrice())
                : fact.portion();
    }

    /** Returns whether the public learns of this entry. A hidden raise, an offer or a deposit it does not. */
    public boolean isPublic(Board before) {
        return switch (kind()) {
            case CREATED, TERMS_REVISED, ENDING_SOON, SOLD, RELISTED -> true;
            default -> !board.looksLike(before);
        };
    }

    /** Returns whether this entry set off a soft-close extension, or follows a linked lot's. */
    public boolean extendsEnd(Board before) {
        return (kind().isBid() || kind() == EntryKind.CORRECTED || kind() == EntryKind.EXTENDED_BY_LINK)
                && board.endsAt().isAfter(before.endsAt());
    }

    /** Returns what the public is shown of the auction after this entry. */
    public Listing listing(Currency currency) {
        return new Listing(
                auction,
                round,
                board.status(),
                new Money(board.listedPrice(), currency),
                board.leader(),
                board.shownBids(),
                board.unitsTaken(),
                board.reserve(),
                board.endsAt(),
                board.outcome());
    }
}
