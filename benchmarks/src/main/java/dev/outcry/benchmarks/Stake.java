package dev.outcry.benchmarks;

import dev.outcry.Bid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A bidder's live bid for units, as the recipes keep it. */
record Stake(String bidder, long amount, int units) {

    static Stake of(Bid bid) {
        return new Stake(bid.bidder().value(), bid.amount().minorUnits(), bid.units());
    }

    /** Returns the price that gets in once a bid has joined the winning ones, or nothing if it is no better than its bidder's last. */
    static Optional<Long> priceToGetIn(List<Stake> winning, Stake entrant) {
        List<Stake> bids = new ArrayList<>();
        for (Stake stake : winning) {
            if (!stake.bidder().equals(entrant.bidder())) {
                bids.add(stake);
            } else if (stake.amount() >= entrant.amount()) {
                return Optional.empty();
            }
        }
        bids.add(entrant);
        bids.sort(Comparator.comparingLong(Stake::amount).reversed());
        int left = Mix.QUANTITY;
        for (Stake stake : bids) {
            left -= stake.units();
            if (left <= 0) {
                return Optional.of(stake.amount() + 1);
            }
        }
        return Optional.of(Workload.START_PRICE);
    }
}
