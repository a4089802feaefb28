package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Direction;
import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Offer;
import dev.outcry.Receipt;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import dev.outcry.UserId;
import dev.outcry.house.Admin;
import dev.outcry.house.BidderActions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One auction under random steps, and what its callers have been told. */
final class Walk {
    enum Move {
        PAUSE,
        RESUME,
        CANCEL,
        END_NOW,
        MOVE_END,
        REVISE,
        LOWER_RESERVE,
        REMOVE,
        VOID_BID,
        RETRACT,
        LOWER_MAXIMUM,
        BUY,
        SETTLE,
        VOID_SALE,
        OFFER,
        ACCEPT,
        DECLINE,
        RELIST
    }

    private final Saleroom room;
    private final Terms terms;
    private final Lot lot;
    private final Map<Bid, Receipt> accepted = new LinkedHashMap<>();
    private List<TimelineEntry> log = List.of();

    Walk(Saleroom room, Terms terms) {
        this.room = room;
        this.terms = terms;
        this.lot = room.create(terms.toBuilder());
    }

    void bid(UserId user, int dollarsPastNext, Bid.Kind kind) {
        Money amount = past(lot.view().nextValidBid().orElse(terms.startPrice()), dollarsPastNext);
        place(new Bid(lot.id(), user, amount, 1, false, RequestId.random(), kind, Optional.empty()));
    }

    void resend(int pick) {
        earlierBid(pick).ifPresent(bid -> assertThat(room.house().place(bid)).isReplayOf(accepted.get(bid)));
    }

    void act(Move move, UserId user, int pick) {
        Admin admin = room.admin();
        AuctionId id = lot.id();
        AuctionDetail detail = lot.detail();
        UserId leader = detail.leader().orElse(user);
        BidderActions offeree =
                room.house().asBidder(detail.offer().map(Offer::bidder).orElse(user));
        UserId owner = earlierBid(pick).map(Bid::bidder).orElse(user);
        long entry = earlierBid(pick).map(accepted::get).map(Receipt::entry).orElse(1L);
        Money amount = past(terms.startPrice(), pick);
        switch (move) {
            case PAUSE -> admin.pause(id, OPERATOR, WHY);
            case RESUME -> admin.resume(id, OPERATOR, WHY);
            case CANCEL -> admin.cancel(id, OPERATOR, WHY);
            case END_NOW -> admin.endNow(id, OPERATOR, WHY);
            case MOVE_END -> admin.moveEnd(id, room.clock().instant().plus(ofMinutes(pick)), OPERATOR, WHY);
            case REVISE ->
                admin.revise(id, terms.toBuilder().runsFor(ofMinutes(50 + pick)).build(), OPERATOR, WHY);
            case LOWER_RESERVE -> admin.lowerReserve(id, amount, OPERATOR, WHY);
            case REMOVE -> admin.removeBidder(id, user, OPERATOR, WHY);
            case VOID_BID -> admin.voidBid(id, entry, OPERATOR, WHY);
            case RETRACT -> room.house().asBidder(owner).retract(id, entry);
            case LOWER_MAXIMUM ->
                room.house()
                        .asBidder(leader)
                        .lowerMaximum(id, detail.view().price().orElse(amount));
            case BUY -> place(lot.purchase(user.value(), "150"));
            case SETTLE -> admin.settle(id, leader, OPERATOR, WHY);
            case VOID_SALE -> admin.voidSale(id, leader, OPERATOR, WHY);
            case OFFER -> admin.offerSecondChance(id, ofMinutes(30), OPERATOR, WHY);
            case ACCEPT -> offeree.acceptOffer(id);
            case DECLINE -> offeree.declineOffer(id);
            case RELIST -> admin.relist(id, OPERATOR, WHY);
        }
    }

    void check() {
        assertThat(room.admin().verify(lot.id())).isEmpty();

        List<TimelineEntry> now = lot.timeline();
        assertThat(now.subList(0, log.size())).as("the log so far").isEqualTo(log);
        log = now;

        assertThat(log.stream().filter(entry -> entry.kind().isBid()).map(TimelineEntry::entry))
                .as("the stored bids")
                .containsExactlyElementsOf(
                        accepted.values().stream().map(Receipt::entry).toList());
        assertThat(count(EntryKind.SOLD) - count(EntryKind.SALE_VOIDED))
                .as("the sales that stand")
                .isBetween(0L, 1L);
        assertThat(count(EntryKind.CLOSED) - count(EntryKind.RELISTED))
                .as("the closes of this round")
                .isBetween(0L, 1L);
    }

    @Override
    public String toString() {
        return terms + " " + log;
    }

    private void place(Bid bid) {
        if (room.house().place(bid) instanceof BidResult.Accepted result) {
            accepted.put(bid, result.receipt());
        }
    }

    /** Counts back from the latest, which is the most likely to be in the present round. */
    private Optional<Bid> earlierBid(int pick) {
        List<Bid> bids = List.copyOf(accepted.keySet());
        return bids.isEmpty() ? Optional.empty() : Optional.of(bids.get(bids.size() - 1 - pick % bids.size()));
    }

    private Money past(Money price, int dollars) {
        long cents = 100L * (terms.direction() == Direction.ASCENDING ? dollars : -dollars);
        return new Money(price.minorUnits() + cents, price.currency());
    }

    private long count(EntryKind kind) {
        return log.stream().filter(entry -> entry.kind() == kind).count();
    }
}
