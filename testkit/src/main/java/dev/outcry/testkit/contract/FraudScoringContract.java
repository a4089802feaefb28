package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.eventually;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.outcry.AuctionId;
import dev.outcry.BidContext;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Score;
import dev.outcry.fraud.Signal;
import dev.outcry.fraud.Trace;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.FraudOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How contexts are kept, and how flags come to be raised. */
interface FraudScoringContract {
    @Test
    default void aBidFromTheSellersNetworkIsFlaggedUnaskedWithEachSignalsPoints(Saleroom room) {
        AuctionHouse house = Shills.house(room, Shills.options());
        Lot lot = Shills.listed(house, "lot");

        lot.accept(lot.bid("B 20").from(Shills.at("192.0.2.2").withAccountAge(ofDays(1))));
        lot.accept(lot.bid("A 30").from(Shills.at(Shills.HOME).withAccountAge(ofDays(1))));

        eventually("A is flagged", () -> house.fraud().flag(lot.id(), A).isPresent());
        assertThat(Shills.flags(room.house(), FlagStatus.OPEN))
                .containsExactly(new Flag(
                        lot.id(),
                        A,
                        2,
                        new Score(Map.of(Signal.SELLER_NETWORK, 50, Signal.NEW_ACCOUNT, 15)),
                        FlagStatus.OPEN,
                        room.clock().instant(),
                        Optional.empty(),
                        Optional.empty()));
    }

    @Test
    default void bidsPlacedWhileNoHouseScoresAreAllScoredWhenOneReturns(Saleroom room) {
        AuctionHouse first = Shills.house(room, Shills.options());
        AuctionId id = Shills.listed(first, "lot").id();
        first.close();
        AuctionHouse bidding = Shills.house(room, Shills.options().onDemandOnly());
        Lot lot = new Lot(bidding, id);
        lot.accept(lot.bid("A 10").from(Shills.at(Shills.HOME)));
        // More than one scoring reads, so A's bid is out of sight of the log's end.
        IntStream.range(20, 1_120)
                .mapToObj(amount -> bidding.placeAsync(lot.bid("B " + amount)))
                .toList()
                .forEach(answer -> assertThat(Races.answerTo(answer)).isAccepted());
        assertThat(bidding.fraud().score(id)).isEmpty();

        Shills.house(room, Shills.options()).events().drain(ofMinutes(1));

        assertThat(Shills.flags(bidding, FlagStatus.OPEN))
                .extracting(Flag::bidder)
                .containsExactly(A);
    }

    @Test
    default void bidsAreScoredEvenWhenOverAThousandSalesFollowThem(Saleroom room) {
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly());
        Lot lot = new Lot(house, room.create(sealed("10").quantity(2_000)).id());
        house.fraud().recordSeller(lot.id(), Shills.at(Shills.HOME));
        IntStream.range(0, 1_000)
                .mapToObj(i -> house.placeAsync(lot.bid("winner-" + i + " 20")))
                .toList()
                .forEach(answer -> assertThat(Races.answerTo(answer)).isAccepted());
        lot.accept(lot.bid("A 20").from(Shills.at(Shills.HOME)));
        room.advance(ofHours(1));

        assertThat(lot.view().unitsTaken()).isEqualTo(1_001);
        assertThat(house.fraud().score(lot.id())).extracting(Flag::bidder).containsExactly(A);
    }

    @Test
    default void ipv6AddressesMatchByTheirFirstSixtyFourBits(Saleroom room) {
        Lot lot = Shills.listed(Shills.house(room, Shills.options().onDemandOnly()), "lot");
        lot.house().fraud().recordSeller(lot.id(), Shills.at("2001:db8:0:1::1"));

        lot.accept(lot.bid("A 20").from(Shills.at("2001:db8:0:1:ffff::2")));
        lot.accept(lot.bid("B 30").from(Shills.at("2001:db8::1")));

        assertThat(lot.house().fraud().score(lot.id())).extracting(Flag::bidder).containsExactly(A);
    }

    @Test
    default void aNewAccountThatKeepsLosingToOneSellerIsFlaggedFromItsRecord(Saleroom room) {
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly());
        for (int i = 0; i < 5; i++) {
            room.create(proxy("10").seller(Shills.SELLER)).after("A 20", "B 30");
        }
        room.advance(ofHours(1));
        Lot lot = Shills.listed(house, "next");
        BidContext newcomer = BidContext.empty().withAccountAge(ofDays(2));

        lot.accept(lot.bid("A 20").from(newcomer));
        lot.accept(lot.bid("B 30").from(newcomer));

        assertThat(house.fraud().score(lot.id()))
                .extracting(Flag::bidder, flag -> flag.score().signals())
                .containsExactly(tuple(A, Set.of(Signal.NEW_ACCOUNT, Signal.ONE_SELLER)));
    }

    @Test
    default void withoutASecretNoAddressOrAgentIsStored(Saleroom room) {
        Lot lot = Shills.listed(Shills.house(room, FraudOptions.defaults().onDemandOnly()), "lot");

        lot.accept(
                lot.bid("A 20").from(Shills.at(Shills.HOME).withAgent("a phone").withAccountAge(ofDays(1))));

        assertThat(lot.house().fraud().score(lot.id())).isEmpty();
        assertThat(Shills.traces(room, lot))
                .extracting(Trace::network, Trace::device, Trace::accountAge)
                .containsExactly(tuple(Optional.empty(), Optional.empty(), Optional.of(ofDays(1))));
    }

    @Test
    default void aHashDependsOnTheSecretAndOnTheAuction(Saleroom room) {
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly());
        AuctionHouse rekeyed =
                Shills.house(room, Shills.options().onDemandOnly().withSecret(new byte[16]));
        Lot one = Shills.listed(house, "one");
        Lot other = Shills.listed(house, "other");

        assertThat(rekeyed.place(one.bid("A 20").from(Shills.at(Shills.HOME)))).isAccepted();
        assertThat(rekeyed.fraud().score(one.id())).isEmpty();

        assertThat(Stream.of(one, other)
                        .flatMap(lot -> Shills.traces(room, lot).stream())
                        .map(Trace::network))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    default void aBidderWhoKeepsMovingLeavesABoundedNumberOfTraces(Saleroom room) {
        Lot lot = Shills.listed(Shills.house(room, Shills.options().onDemandOnly()), "lot");

        IntStream.range(20, 120)
                .mapToObj(i -> lot.house().placeAsync(lot.bid("A " + i).from(Shills.at("198.51.100." + i))))
                .toList()
                .forEach(Races::answerTo);
        lot.house().fraud().score(lot.id());

        assertThat(Shills.traces(room, lot))
                .filteredOn(trace -> trace.paddle() == 1)
                .hasSizeBetween(2, 16);
    }

    @Test
    default void contextsExpireOnTheirOwn(Saleroom room) {
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly().withContextLifetime(ofMinutes(30)));
        Lot lot = Shills.listed(house, "lot");
        room.advance(ofMinutes(30));

        lot.accept(lot.bid("A 20").from(Shills.at(Shills.HOME)));

        assertThat(house.fraud().score(lot.id())).isEmpty();
        eventually(
                "only A's trace is left",
                () -> Shills.traces(room, lot).stream()
                        .map(Trace::paddle)
                        .toList()
                        .equals(List.of(1)));
    }

    @Test
    default void aHouseWithoutFraudOptionsKeepsNothingAndSubscribesToNothing(Saleroom room) {
        Lot lot = room.create(proxy("10"));

        lot.accept(lot.bid("A 20").from(Shills.at(Shills.HOME).withAccountAge(ofDays(1))));

        assertThat(room.house().fraud().score(lot.id())).isEmpty();
        assertThat(Shills.traces(room, lot)).isEmpty();
        assertThat(room.house().events().subscribers()).isEmpty();
        assertThatIllegalStateException()
                .isThrownBy(() -> room.house().fraud().recordSeller(lot.id(), BidContext.empty()));
    }
}
