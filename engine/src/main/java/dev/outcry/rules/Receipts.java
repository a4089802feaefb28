package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.Receipt;
import dev.outcry.Terms;
import dev.outcry.Units;

/** Matches requests with the log entries that they made. */
public final class Receipts {
    private Receipts() {}

    /** Returns the receipt for a bid's entry. */
    public static Receipt of(LogEntry bid, Head head) {
        Fact fact = bid.fact();
        Portion portion = bid.bid();
        return new Receipt(
                bid.auction(),
                bid.round(),
                bid.number(),
                fact.paddle().orElseThrow(),
                head.money(portion.price()),
                portion.units(),
                fact.request().orElseThrow(),
                bid.at());
    }

    /** Returns whether a bid asks for just what the entry under its request id recorded. */
    public static boolean isCopyOf(LogEntry stored, Bid bid, Head head) {
        Fact fact = stored.fact();
        return stored.kind() == kindOf(bid, head.terms())
                && head.money(fact.amount().orElseThrow()).equals(bid.amount())
                && fact.unitsAsked() == bid.units()
                && fact.units().filter(Units::allOrNothing).isPresent() == bid.allOrNothing();
    }

    static EntryKind kindOf(Bid bid, Terms terms) {
        if (bid.kind() == Bid.Kind.BUY_NOW) {
            return EntryKind.BUY_NOW;
        }
        return switch (terms.format()) {
            case STANDARD -> EntryKind.EXACT_BID;
            case PROXY -> bid.kind() == Bid.Kind.EXACT ? EntryKind.EXACT_BID : EntryKind.MAXIMUM_BID;
            case SEALED -> EntryKind.SEALED_BID;
            case CLOCK -> EntryKind.TAKE;
            case RANK_ONLY -> EntryKind.RANKED_BID;
        };
    }
}
