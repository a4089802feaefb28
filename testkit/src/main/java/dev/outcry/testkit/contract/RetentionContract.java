package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.ErasureReport;
import dev.outcry.HistoryLine;
import dev.outcry.Paging;
import dev.outcry.PaymentReference;
import dev.outcry.Relist;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Trace;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Housekeeping;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Erasing users and purging auctions. */
interface RetentionContract {
    @Test
    default void erasureTakesAUserOutOfEveryRoleAndLeavesTheHistory(Saleroom room) {
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly());
        Lot bidOn = Shills.listed(house, "bid-on");
        Shills.caught(bidOn, "A 20");
        bidOn.accept("B 30");
        Lot sold = room.create(proxy("10").seller(A));
        house.fraud().recordSeller(sold.id(), Shills.at(Shills.HOME));
        house.watchlist().add(A, bidOn.id());
        house.bidders().block(A);
        house.bidders().setLimit(A, usd("5"));
        house.bidders().blockForSeller(B, A);
        room.advance(ofHours(1));
        List<HistoryLine> history = bidOn.history();

        assertThat(house.housekeeping().erase(A)).isEqualTo(new ErasureReport(2, List.of()));

        assertThat(house.housekeeping().erase(A)).isEqualTo(new ErasureReport(0, List.of()));
        assertThat(bidOn.history()).isEqualTo(history);
        assertThat(house.bidders().account(A)).isEqualTo(house.bidders().account(C));
        assertThat(house.bidders().account(B).blockedBy()).isEmpty();
        assertThat(house.watchlist().of(A, Paging.first(10)).items()).isEmpty();
        assertThat(Shills.flags(house, FlagStatus.OPEN)).isEmpty();
        assertThat(Shills.traces(room, bidOn)).extracting(Trace::paddle).containsExactly(Trace.SELLER);
        assertThat(Shills.traces(room, sold)).isEmpty();
    }

    @Test
    default void erasureReportsWhatIsStillLiveAndKeepsItsEvidence(Saleroom room) {
        Lot won = room.create(proxy("10")).after("A 20");
        room.advance(ofHours(1));
        Lot live = Shills.listed(Shills.house(room, Shills.options().onDemandOnly()), "live");
        Flag flag = Shills.caught(live, "A 20");
        Lot selling = room.create(proxy("10").seller(A));
        Housekeeping housekeeping = room.house().housekeeping();

        assertThat(housekeeping.erase(A).remaining()).containsExactlyInAnyOrder(won.id(), live.id(), selling.id());
        assertThat(Shills.flags(room.house(), FlagStatus.OPEN)).containsExactly(flag);

        live.accept("B 30");
        room.admin().settle(won.id(), A, OPERATOR, WHY).orThrow();
        room.advance(ofHours(1));
        assertThat(housekeeping.erase(A)).isEqualTo(new ErasureReport(3, List.of()));
    }

    @Test
    default void anUndeliveredRefundHoldsBackErasureAndPurging(Saleroom room) {
        room.house().events().subscribe("payments", event -> {}).close();
        Lot lot = room.create(proxy("10").deposit(usd("5")));
        room.house()
                .bidders()
                .recordDeposit(lot.id(), A, PaymentReference.of("paid"))
                .orThrow();
        room.advance(ofHours(2));
        Housekeeping housekeeping = room.house().housekeeping();

        assertThat(housekeeping.erase(A).remaining()).containsExactly(lot.id());
        assertThat(housekeeping.purge(room.clock().instant(), 10)).isZero();

        assertThat(new DepositLedger(room.house()).refunded()).containsExactly("paid");
        assertThat(housekeeping.erase(A).isComplete()).isTrue();
        room.house().events().drain(ofMinutes(1));
        assertThat(housekeeping.purge(room.clock().instant(), 10)).isOne();
    }

    @Test
    default void purgingGoesInBatchesPastWhatIsPendingOrRecent(Saleroom room) {
        Lot unsettled = room.create(proxy("10")).after("A 20");
        Lot offered = room.create(proxy("10").reserve(usd("100"))).after("A 20");
        Lot relisting = room.create(proxy("10").relist(Relist.upTo(1).after(ofDays(1))));
        List<Lot> old = Stream.generate(() -> room.create(proxy("10"))).limit(3).toList();
        Lot recent = room.create(proxy("10").runsFor(ofHours(2)));
        room.advance(ofHours(3));
        room.admin().offerSecondChance(offered.id(), ofDays(1), OPERATOR, WHY).orThrow();
        Instant before = recent.view().endsAt();

        assertThat(room.house().housekeeping().purge(before, 2)).isEqualTo(2);
        assertThat(room.house().housekeeping().purge(before, 2)).isOne();

        assertThat(old).allMatch(lot -> room.house().view(lot.id()).isEmpty());
        assertThat(List.of(unsettled, offered, relisting, recent))
                .allMatch(lot -> room.house().view(lot.id()).isPresent());
    }

    @Test
    default void anAuctionThatTakesAPurgedOnesIdInheritsNothing(Saleroom room) {
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly());
        Lot lot = Shills.listed(house, "lot");
        Shills.caught(lot, "A 20");
        house.watchlist().add(A, lot.id());
        room.admin().cancel(lot.id(), OPERATOR, WHY).orThrow();
        room.advance(ofHours(2));

        assertThat(house.housekeeping().purge(room.clock().instant(), 10)).isOne();
        room.create(lot.id(), proxy("10")).accept("B 20");

        assertThat(Shills.flags(house, FlagStatus.OPEN)).isEmpty();
        assertThat(Shills.traces(room, lot)).isEmpty();
        assertThat(house.watchlist().of(A, Paging.first(10)).items()).isEmpty();
    }
}
