package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Increments;
import dev.outcry.Paging;
import dev.outcry.PaymentReference;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.RequestId;
import dev.outcry.TimelineEntry;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The limits that only a house can check, and what happens right at them. Values check their own when they are made. */
interface LimitsContract {
    String MOST = "10000000000000.00";

    @Test
    default void aCallPastALimitIsRefusedNamingTheFieldAndStoresNothing(Saleroom room) {
        Lot lot = room.create(proxy("10"));
        AuctionHouse house = room.house();
        List<TimelineEntry> before = lot.timeline();
        Map<String, ThrowingCallable> calls = Map.of(
                "why must be 1 to", () -> room.admin().pause(lot.id(), OPERATOR, "x".repeat(2_001)),
                "why must not contain NUL", () -> room.admin().cancel(lot.id(), OPERATOR, "a\0b"),
                "end must lie in", () -> room.admin().moveEnd(lot.id(), Instant.MAX, OPERATOR, WHY),
                "name must be 1 to 255", () -> house.events().subscribe("x".repeat(256), event -> {}),
                "limit must be from 1 to 1000", () -> house.events().replay(lot.id(), 0, 1_001),
                "number of auctions must be", () -> house.queries().views(Collections.nCopies(1_001, lot.id())),
                "cursor", () -> house.history(lot.id(), Paging.after("1' OR '1'='1", 10)));

        calls.forEach((message, call) -> assertThatIllegalArgumentException()
                .as(message)
                .isThrownBy(call)
                .withMessageContaining(message));

        assertThat(lot.timeline()).isEqualTo(before);
        assertThat(house.events().subscribers()).isEmpty();
    }

    @Test
    default void nothingOutbidsTheLargestAmountAndTheLotStillSells(Saleroom room) {
        Increments widest = Increments.fixed(usd(MOST));
        List<Lot> lots = List.of(
                room.create(standard("1", "1")).after("A " + MOST),
                room.create(proxy("1")).after("A " + MOST, "B " + MOST),
                room.create(proxy(MOST).increments(widest)).after("A " + MOST),
                room.create(proxy("1").increments(Increments.percent("100"))).after("A " + MOST, "B 9999999999999"));

        assertThat(lots).allSatisfy(lot -> {
            BidResult result = lot.place("C " + MOST);
            assertThat(result).isRefused(Reason.TOO_LOW);
            assertThat(((BidResult.Refused) result).nextValid()).isEmpty();
            assertThat(room.house().queries().quickBids(lot.id(), 3)).isEmpty();
        });
        room.advance(ofHours(1));
        assertThat(lots).extracting(Lot::sales).containsOnly(List.of("A at " + MOST));
    }

    @Test
    default void aCursorFromTheFarFutureEndsAListAndBreaksNothing(Saleroom room) {
        room.create(proxy("10"));

        assertThat(room.house()
                        .queries()
                        .live(Paging.after("9".repeat(18) + ".eA", 10))
                        .items())
                .isEmpty();
    }

    @Test
    default void awkwardIdsArePlainDataInEveryList(Saleroom room) {
        AuctionHouse house = room.house();
        UserId keen = user("keen");
        for (String id : RoundTripContract.awkwardIds()) {
            Lot lot = room.create(AuctionId.of(id), proxy("10").seller(user(id)).deposit(usd("1")));
            house.bidders()
                    .recordDeposit(lot.id(), keen, PaymentReference.of(id))
                    .orThrow();
            lot.accept(Bid.of(lot.id(), keen, usd("20"), RequestId.of(id)));
            house.watchlist().add(user(id), lot.id());
            house.bidders().blockForSeller(A, user(id));
        }

        List<AuctionId> sorted = RoundTripContract.awkwardIds().stream()
                .map(AuctionId::of)
                .sorted()
                .toList();
        assertThat(Lot.allPages(1, house.queries()::live))
                .extracting(AuctionView::id)
                .isEqualTo(sorted);
        assertThat(Lot.allPages(1, paging -> house.queries().byBidder(keen, EnumSet.allOf(Position.class), paging)))
                .extracting(view -> view.auction().id())
                .isEqualTo(sorted);
        assertThat(house.bidders().account(A).blockedBy()).hasSameSizeAs(sorted);
        assertThat(sorted).allSatisfy(id -> {
            UserId namesake = user(id.value());
            assertThat(house.queries().bySeller(namesake, Paging.first(9)).items())
                    .extracting(AuctionView::id)
                    .containsExactly(id);
            assertThat(house.watchlist().watchers(id, Paging.first(9)).items()).containsExactly(namesake);
        });
    }
}
