package dev.outcry.testkit.contract;

import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Award;
import dev.outcry.BidResult;
import dev.outcry.BidderView;
import dev.outcry.UserId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What holds of a lot of several units whatever is bid, under seeded bids through a house and its store. */
interface UnitPropertiesContract {
    @Test
    default void aBetterPriceNeverWinsFewerUnitsAndAwardsNeverExceedTheSupply(Saleroom room) {
        record Twins(Scramble scramble, Lot plain, Lot better) {}
        List<Twins> all = IntStream.range(0, 48)
                .mapToObj(Scramble::of)
                .map(scramble -> new Twins(
                        scramble, scramble.playedIn(room), scramble.twin().playedIn(room)))
                .toList();
        room.advance(ofHours(1));

        List<Scramble> gainers = new ArrayList<>();
        for (Twins twins : all) {
            Scramble scramble = twins.scramble();
            UserId bidder = scramble.favoured().bidder();
            int plain = awarded(scramble, twins.plain()).getOrDefault(bidder, 0);
            int better = awarded(scramble, twins.better()).getOrDefault(bidder, 0);
            assertThat(better).as("units won in %s", scramble).isGreaterThanOrEqualTo(plain);
            if (better > plain) {
                gainers.add(scramble);
            }
        }

        assertThat(gainers)
                .as("the seeds in which the better price won more, open and sealed")
                .extracting(Scramble::isOpen)
                .contains(true, false);
    }

    @Test
    default void aRaiseOfOnesOwnPriceInAnOpenLotIsAcceptedAndNeverLeavesFewerUnits(Saleroom room) {
        record Played(Scramble scramble, Lot lot, Map<UserId, Integer> held) {}
        List<Played> all = new ArrayList<>();
        int gained = 0;
        for (Scramble scramble : IntStream.range(0, 16)
                .mapToObj(Scramble::of)
                .filter(Scramble::isOpen)
                .toList()) {
            Lot lot = scramble.playedIn(room);
            for (Scramble.Wish wish : scramble.wishes()) {
                gained += unitsGainedByRaising(scramble, lot, wish);
            }
            all.add(new Played(scramble, lot, held(lot)));
        }
        room.advance(ofHours(1));

        assertThat(gained).as("the units that raises gained").isPositive();
        assertThat(all)
                .allSatisfy(played -> assertThat(awarded(played.scramble(), played.lot()))
                        .as("the awards of %s", played.scramble())
                        .isEqualTo(played.held()));
    }

    /** The rules refuse a bid that would lose units, so the raise must be accepted for the comparison to mean anything. */
    private static int unitsGainedByRaising(Scramble scramble, Lot lot, Scramble.Wish wish) {
        BidderView before = lot.viewOf(wish.bidder());
        long least = scramble.marginOf(before.nextValidBid().orElseThrow());

        BidResult result = lot.house().place(scramble.bid(lot, wish.betterBy(Math.max(1, least - wish.margin()))));

        assertThat(result).as("a raise in %s", scramble).isInstanceOf(BidResult.Accepted.class);
        int gained = lot.viewOf(wish.bidder()).unitsHeld() - before.unitsHeld();
        assertThat(gained).as("units gained by a raise in %s", scramble).isNotNegative();
        return gained;
    }

    private static Map<UserId, Integer> held(Lot lot) {
        Map<UserId, Integer> held = new HashMap<>();
        lot.detail()
                .bidders()
                .forEach(bidder -> bidder.units()
                        .filter(units -> units.held() > 0)
                        .ifPresent(units -> held.put(bidder.user(), units.held())));
        return held;
    }

    /** Returns each winner's units, having checked that there are some, and no more than the lot has. */
    private static Map<UserId, Integer> awarded(Scramble scramble, Lot lot) {
        List<Award> awards = lot.detail().awards();
        assertThat(awards.stream().mapToInt(Award::units).sum())
                .as("units awarded in %s", scramble)
                .isBetween(1, scramble.supply());
        return awards.stream().collect(Collectors.toMap(Award::winner, Award::units));
    }
}
