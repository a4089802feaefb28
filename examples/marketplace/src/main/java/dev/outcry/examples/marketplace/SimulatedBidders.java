package dev.outcry.examples.marketplace;

import dev.outcry.AuctionView;
import dev.outcry.Money;
import dev.outcry.Paging;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** A few robots, so that the site is alive at once. */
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
        for (AuctionView lot : house.queries().live(Paging.first(50)).items()) {
            long secondsLeft = Duration.between(lot.serverTime(), lot.endsAt()).toSeconds();
            if (lot.bidCount() < 3 || random.nextInt(secondsLeft < 300 ? 8 : 40) == 0) {
                consider(lot);
            }
        }
    }

    private void consider(AuctionView lot) {
        List<Money> amounts = house.queries().quickBids(lot.id(), 3);
        if (amounts.isEmpty()) {
            return;
        }
        boolean shilling = lot.bidCount() == 1 && lot.id().value().startsWith("vases");
        Robot robot = new Robot(shilling ? SHILL : pick(ROBOTS), random);
        house.view(lot.id(), robot.user())
                .flatMap(mine -> robot.nextBid(mine, pick(amounts)))
                .map(bid -> shilling ? bid.from(SimulatedSeller.DESK.withAccountAge(Duration.ofDays(1))) : bid)
                .ifPresent(house::place);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
