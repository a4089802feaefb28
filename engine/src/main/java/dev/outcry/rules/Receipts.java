package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.Receipt;
import dev.outcry.Terms;

/** Matches requests with the log entries that they made. */
public final class Receipts {
    private Receipts() {}

    /** Returns the receipt for a bid's entry. */
    public static Receipt of(LogEntry bid, Head head) {
        Fact fact = bid.fact();
        return new Receipt(
                bid.auction(),
                bid.round(),
                bid.number(),
                fact.paddle().orElseThrow(),
                head.money(fact.amount().orElseThrow()),
                fact.request().orElseThrow(),
                bid.at());
    }

    /** Returns whether a bid asks for just what the entry under its request id recorded. */
    public static boolean isCopyOf(LogEntry stored, Bid bid, Head head) {
        return stored.kind() == kindOf(bid, head.terms())
                && of(stored, head).amount().equals(bid.amount());
    }

    static EntryKind kindOf(Bid bid, Terms terms) {
        if (bid.kind() == Bid.Kind.BUY_NOW) {
            return EntryKind.BUY_NOW;
        }
        return switch (terms.format()) {
            case STANDARD -> EntryKind.EXACT_BID;
            case PROXY -> bid.kind() == Bid.Kind.EXACT ? EntryKind.EXACT_BID : EntryKind.MAXIMUM_BID;
            case SEALED -> EntryKind.SEALED_BID;
        };
    }
}
