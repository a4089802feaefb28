package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.BuyNow;
import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.ReserveState;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Takes or refuses a bid. The checks stand in the order in which refusals are promised. */
final class Placing {
    private Placing() {}

    static Decision place(Draft draft, Bid bid, Clearance clearance) {
        if (!bid.auction().equals(draft.head().id())) {
            return draft.refuse(Reason.UNKNOWN_AUCTION);
        }
        Optional<Reason> bar = Admission.whyNot(draft, bid.bidder(), clearance).or(draft::whyNotLive);
        return bar.isPresent() ? draft.refuse(bar.get()) : weigh(draft, bid, clearance);
    }

    /** Judges the amount of a bid that may be placed. */
    static Decision weigh(Draft draft, Bid bid, Clearance clearance) {
        if (!bid.amount().currency().equals(draft.terms().currency())) {
            return draft.refuse(Reason.WRONG_CURRENCY);
        }
        long amount = bid.amount().minorUnits();
        // Before any comparison with other bids, or this refusal would tell who would have led.
        if (!clearance.covers(amount)) {
            return draft.refuse(Reason.OVER_LIMIT);
        }
        EntryKind kind = Receipts.kindOf(bid, draft.terms());
        if (kind != EntryKind.BUY_NOW
                && draft.ladder().beats(amount, draft.ladder().top())) {
            return draft.refuse(
                    Reason.BELOW_FLOOR, draft.ladder().nextValid(draft.board().lead()));
        }
        Fact fact = Fact.of(kind).by(draft.paddleFor(bid.bidder())).at(amount).requestedAs(bid.request());
        return switch (kind) {
            case BUY_NOW -> buy(draft, fact, amount);
            case SEALED_BID -> seal(draft, fact, amount);
            default -> bidOpenly(draft, fact, amount);
        };
    }

    /** Returns the buy-now price, if the bidding so far leaves it on offer. */
    static Optional<Money> buyNowPrice(Head head) {
        Board board = head.board();
        return head.terms()
                .buyNow()
                .filter(offer -> board.lead().isEmpty()
                        || switch (offer.until()) {
                            case FIRST_BID -> board.reserve() == ReserveState.NOT_MET;
                            case PRICE_REACHED ->
                                head.terms().direction().beats(offer.price().minorUnits(), board.listedPrice());
                        })
                .map(BuyNow::price);
    }

    private static Decision buy(Draft draft, Fact fact, long amount) {
        Optional<Money> price = buyNowPrice(draft.head());
        if (price.isEmpty()) {
            return draft.refuse(Reason.BUY_NOW_UNAVAILABLE);
        }
        if (price.get().minorUnits() != amount) {
            return new Decision.Refused(Reason.BUY_NOW_PRICE_DIFFERS, price);
        }
        Lead buyer = Lead.outright(fact.paddle().orElseThrow(), amount);
        draft.record(fact, counted(draft.board().ledBy(Optional.of(buyer), draft.ladder()), true));
        Closing.close(draft, Closing.Relists.NEVER);
        return draft.done();
    }

    private static Decision seal(Draft draft, Fact fact, long amount) {
        Ladder ladder = draft.ladder();
        if (!ladder.reaches(amount, ladder.start())) {
            return draft.refuse(ladder.shortfall(), OptionalLong.of(ladder.start()));
        }
        draft.record(fact, counted(draft.board(), true));
        return draft.done();
    }

    private static Decision bidOpenly(Draft draft, Fact fact, long amount) {
        Ladder ladder = draft.ladder();
        Board before = draft.board();
        int paddle = fact.paddle().orElseThrow();
        boolean exact = fact.kind() == EntryKind.EXACT_BID;
        boolean byLeader = before.leader().equals(OptionalInt.of(paddle));
        if (!byLeader) {
            OptionalLong least = ladder.nextValid(before.lead());
            if (least.isEmpty() || !ladder.reaches(amount, least.getAsLong())) {
                return draft.refuse(ladder.shortfall(), least);
            }
        }
        Optional<Lead> lead = new OpenBidding(ladder).after(before.lead(), paddle, amount, exact);
        if (lead.isEmpty()) {
            return exact && before.reserve() == ReserveState.NOT_MET
                    ? draft.refuse(ladder.shortfall(), OptionalLong.of(ladder.improve(before.listedPrice(), 1)))
                    : draft.refuse(Reason.ALREADY_LEADING);
        }
        Board after = before.ledBy(lead, ladder);
        boolean moved = !after.showsSameLeadAs(before);
        // The leader's own bid gives rivals nothing new to answer, unless it puts the lot on the market.
        boolean callsForAnswer = byLeader ? after.reserve() != before.reserve() : moved;
        after = counted(after, moved || !byLeader);
        draft.record(fact, callsForAnswer ? Timing.softClose(draft, after) : after);
        return draft.done();
    }

    private static Board counted(Board board, boolean shown) {
        return board.counting(board.acceptedBids() + 1, board.shownBids() + (shown ? 1 : 0));
    }
}
