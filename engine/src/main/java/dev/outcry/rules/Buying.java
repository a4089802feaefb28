package dev.outcry.rules;

import dev.outcry.Bid;
import dev.outcry.BuyNow;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.ReserveState;
import java.util.Optional;

/** Buy-now: a purchase at a fixed price, which closes the auction. */
final class Buying {
    private Buying() {}

    /** Returns the buy-now price, if the bidding so far leaves it on offer. */
    static Optional<Money> price(Head head) {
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

    static Decision buy(Draft draft, Bid bid) {
        Optional<Money> price = price(draft.head());
        if (price.isEmpty()) {
            return draft.refuse(Reason.BUY_NOW_UNAVAILABLE);
        }
        if (!price.get().equals(bid.amount())) {
            return new Decision.Refused(Reason.BUY_NOW_PRICE_DIFFERS, price);
        }
        Fact fact = Placing.factOf(draft, bid, Optional.empty());
        Lead buyer = Lead.outright(fact.paddle().orElseThrow(), bid.amount().minorUnits());
        draft.record(
                fact, draft.board().ledBy(Optional.of(buyer), draft.ladder()).countingBid(true));
        Closing.close(draft, Closing.Relists.NEVER);
        return draft.done();
    }
}
