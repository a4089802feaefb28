package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Inbox.drain;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ActionResult;
import dev.outcry.AuctionDetail;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.BidderView;
import dev.outcry.BuyNow;
import dev.outcry.HistoryLine;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Offer;
import dev.outcry.OwnRaise;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Position;
import dev.outcry.Receipt;
import dev.outcry.RequestId;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import dev.outcry.UserId;
import dev.outcry.events.PublicEvent;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.BidderActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * One auction under seeded random steps, searched for secrets after each. Steps are whole dollars and no two amounts
 * have the same cents, so that no price can equal a secret by chance.
 */
final class SecrecyWalk {
    private static final List<UserId> BIDDERS =
            List.of(user("bidder-1"), user("bidder-2"), user("bidder-3"), user("bidder-4"));
    private static final int STEPS_WHILE_OPEN = 14;
    private static final int STEPS_AFTER = 6;

    private final Saleroom room;
    private final Random random;
    private final Secrets secrets = new Secrets(BIDDERS);
    private final List<Receipt> receipts = new ArrayList<>();
    private final Inbox inbox;
    private final Lot lot;
    private final int direction;
    private int cents;

    SecrecyWalk(Saleroom room, int seed) {
        this.room = room;
        this.random = new Random(seed * 7_919L);
        this.direction = seed % 5 == 1 ? -1 : 1;
        this.inbox = Inbox.in(room, "all");
        Terms.Builder terms = switch (seed % 5) {
            case 0 -> proxy("7000").maximumMayBeLowered().buyNow(usd("9000"), BuyNow.Until.PRICE_REACHED);
            case 1 -> proxy("7000").reverse().ownRaise(OwnRaise.COMPLETES_STEP);
            case 2 -> standard("7000", "1");
            case 3 -> sealed("7000");
            default -> sealed("7000").secondPrice();
        };
        if (seed % 5 < 3) {
            terms.increments(Increments.fixed(usd("1"))).softClose(SoftClose.addingToEnd(ofHours(1), ofSeconds(1)));
        }
        this.lot = room.create(
                terms.reserve(secretPast(usd("7000"), seed < 5 ? 20 : 500)).retractionCutoff(ofMinutes(1)));
    }

    void run() {
        for (int step = 0; step < STEPS_WHILE_OPEN; step++) {
            if (step < 3 || random.nextInt(4) > 0) {
                bid();
            } else {
                check(correct(), List.of());
            }
        }
        if (lot.view().buyNow().isPresent() && random.nextBoolean()) {
            place(lot.purchase(pick(BIDDERS).value(), "9000"));
        }
        room.advance(ofHours(2));
        for (int step = 0; step < STEPS_AFTER; step++) {
            check(followUp(step), List.of());
        }
        drain(room.house());
        assertThat(receipts).isNotEmpty();
        inbox.of(lot).forEach(secrets::assertNoneInTextOf);
    }

    private void bid() {
        Money amount = secretPast(lot.view().nextValidBid().orElseThrow(), random.nextInt(40) - 5);
        Bid.Kind kind = random.nextInt(5) == 0 ? Bid.Kind.EXACT : Bid.Kind.USUAL;
        place(new Bid(lot.id(), pick(BIDDERS), amount, 1, false, RequestId.random(), kind, Optional.empty()));
    }

    private void place(Bid bid) {
        BidResult result = room.house().place(bid);
        if (result instanceof BidResult.Accepted accepted) {
            receipts.add(accepted.receipt());
        }
        List<Object> own = new ArrayList<>(ownedBy(bid.bidder(), lot.detail()));
        own.add(bid.amount());
        check(result, result instanceof BidResult.Accepted ? own : List.of());
        secrets.assertNoneInTextOf(List.of(bid, result));
    }

    private ActionResult correct() {
        AuctionDetail detail = lot.detail();
        Money nearPrice = secretPast(detail.view().listing().price(), 1 + random.nextInt(9));
        long entry = receipts.isEmpty() ? 1 : pick(receipts).entry();
        return switch (random.nextInt(5)) {
            case 0 -> room.admin().removeBidder(lot.id(), pick(BIDDERS), OPERATOR, WHY);
            case 1 -> room.admin().voidBid(lot.id(), entry, OPERATOR, WHY);
            case 2 -> room.house().asBidder(pick(BIDDERS)).retract(lot.id(), entry);
            case 3 -> room.admin().lowerReserve(lot.id(), nearPrice, OPERATOR, WHY);
            default ->
                room.house().asBidder(detail.leader().orElse(BIDDERS.get(0))).lowerMaximum(lot.id(), nearPrice);
        };
    }

    /** Voids any sale, has one offer declined and the next accepted or declined, and tries to relist. */
    private ActionResult followUp(int step) {
        AuctionDetail detail = lot.detail();
        BidderActions offeree =
                room.house().asBidder(detail.offer().map(Offer::bidder).orElse(BIDDERS.get(0)));
        return switch (step) {
            case 0 -> room.admin().voidSale(lot.id(), detail.leader().orElse(BIDDERS.get(0)), OPERATOR, WHY);
            case 1, 3 -> room.admin().offerSecondChance(lot.id(), ofDays(1), OPERATOR, WHY);
            case 2, 4 ->
                step == 4 && random.nextBoolean() ? offeree.acceptOffer(lot.id()) : offeree.declineOffer(lot.id());
            default -> room.admin().relist(lot.id(), OPERATOR, WHY);
        };
    }

    private void check(Object answer, List<Object> ownedByItsReader) {
        AuctionDetail detail = lot.detail();
        List<TimelineEntry> timeline = lot.timeline();
        timeline.forEach(entry -> secrets.reveal(entry.listing().price()));
        detail.bidders().stream()
                .filter(bidder -> bidder.position() == Position.OUTBID)
                .forEach(bidder -> bidder.bid().ifPresent(secrets::reveal));

        AuctionHouse house = room.house();
        List<PublicEvent> events = house.events().replay(lot.id(), 0, Paging.MAX_SIZE);
        Page<HistoryLine> history = house.history(lot.id(), 1, Paging.first(100));
        secrets.assertNoneIn(
                List.of(detail.view(), events, history, house.queries().quickBids(lot.id(), 3)), List.of());
        secrets.assertNoneIn(answer, ownedByItsReader);
        UserId reader = pick(BIDDERS);
        BidderView view = house.view(lot.id(), reader).orElseThrow();
        secrets.assertNoneIn(view, ownedBy(reader, detail));
        secrets.assertNoneInTextOf(List.of(
                view, detail, detail.terms(), detail.bidders(), detail.awards(), detail.offer(), timeline, receipts));
        assertThat(events.get(events.size() - 1).listing())
                .as("the last public event's listing")
                .isEqualTo(detail.view().listing());
    }

    private static List<Object> ownedBy(UserId user, AuctionDetail detail) {
        Stream<Money> bid = detail.bidders().stream()
                .filter(bidder -> bidder.user().equals(user))
                .flatMap(bidder -> bidder.bid().stream());
        return Stream.<Object>concat(Stream.of(user), bid).toList();
    }

    private Money secretPast(Money price, int dollars) {
        return secrets.keep(
                Money.ofMinor((price.minorUnits() / 100 + (long) direction * dollars) * 100 + ++cents, "USD"));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
