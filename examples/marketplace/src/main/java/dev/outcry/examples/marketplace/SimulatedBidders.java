package dev.outcry.examples.marketplace;

import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.Paging;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** A few robots, so that the site is alive at once. They give up at a price that a visitor can beat. */
@Component
@ConditionalOnBooleanProperty("marketplace.simulate")
class SimulatedBidders {
    private static final List<UserId> ROBOTS = Stream.of("robot-heron", "robot-lynx", "robot-newt", "robot-wren")
            .map(UserId::of)
            .toList();

    /** A new account on the seller's device, which gives the operator a flag to review. */
    private static final UserId SHILL = UserId.of("robot-shill");

    private final AuctionHouse house;
    private final Random random = new Random();

    SimulatedBidders(AuctionHouse house) {
        this.house = house;
    }

    @Scheduled(fixedDelay = 1_000)
    void lookAround() {
        for (AuctionView lot : house.queries().live(Paging.first(20)).items()) {
            long secondsLeft = Duration.between(lot.serverTime(), lot.endsAt()).toSeconds();
            if (lot.bidCount() < 3 || random.nextInt(secondsLeft < 300 ? 8 : 40) == 0) {
                consider(lot);
            }
        }
    }

    private void consider(AuctionView lot) {
        List<Money> amounts = house.queries().quickBids(lot.id(), 3).stream()
                .filter(amount -> isWorthIt(lot, amount))
                .toList();
        if (amounts.isEmpty()) {
            return;
        }
        boolean shilling = lot.bidCount() == 1 && lot.id().value().startsWith("vases");
        Bid bid = Bid.of(lot.id(), shilling ? SHILL : pick(ROBOTS), pick(amounts), RequestId.random());
        house.place(shilling ? bid.from(SimulatedSeller.DESK.withAccountAge(Duration.ofDays(1))) : bid);
    }

    /** Whichever way the price moves, a robot follows it for three fifths of the start price. */
    private static boolean isWorthIt(AuctionView lot, Money amount) {
        long start = lot.startPrice().minorUnits();
        return Math.abs(amount.minorUnits() - start) <= start * 3 / 5;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
