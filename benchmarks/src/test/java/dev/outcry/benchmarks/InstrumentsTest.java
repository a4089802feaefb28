package dev.outcry.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.outcry.Bid;
import dev.outcry.UserId;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class InstrumentsTest {
    @Test
    void aRunFailsIfTheStoreLacksABidThatWasCountedAsAccepted() {
        try (Outcry outcry = Outcry.fresh(new Store(Store.Kind.MEMORY, ""))) {
            Load overcounting = (traffic, timing) -> {
                traffic.acceptedElsewhere(1);
                return Callers.burst(8, traffic::bid);
            };

            assertThatThrownBy(() ->
                            Traffic.run(outcry, Workload.HOT, overcounting, new Timing(Duration.ZERO, Duration.ZERO)))
                    .hasMessage("stored bids: expected 9 but found 8");
        }
    }

    @Test
    void theRecipesDecideProxyBidsAsOutcryDoes() {
        Workload workload = new Workload(Mix.RISING, 1, false);
        SplittableRandom random = new SplittableRandom(7);
        RecipeRow row = new RecipeRow(false, Workload.START_PRICE, "", 0, 0);
        try (Outcry outcry = Outcry.fresh(new Store(Store.Kind.MEMORY, ""))) {
            outcry.create(workload);
            for (int i = 0; i < 500; i++) {
                UserId bidder = Workload.bidder(random.nextInt(3));
                long amount = row.price() + random.nextInt(-3, 8);
                Optional<RecipeRow> next = row.after(bidder.value(), amount);
                row = next.orElse(row);

                Answer answer =
                        outcry.place(Bid.of(Workload.auction(0), bidder, Workload.cents(amount), Workload.request()));

                assertThat(answer).isEqualTo(next.isPresent() ? Answer.ACCEPTED : Answer.REFUSED);
                assertThat(outcry.house()
                                .view(Workload.auction(0))
                                .orElseThrow()
                                .listing()
                                .price())
                        .isEqualTo(Workload.cents(row.price()));
            }
        }
    }

    @Test
    void aMisspeltOptionIsRefused() {
        assertThatThrownBy(() -> Options.parse(List.of("--senarios=hot"), Map.of()))
                .hasMessage("Unknown option [senarios]");
    }

    @Test
    void theRecipesFindThePriceThatGetsUnitsAsOutcryDoes() {
        SplittableRandom random = new SplittableRandom(7);
        Map<String, Stake> stakes = new HashMap<>();
        try (Outcry outcry = Outcry.fresh(new Store(Store.Kind.MEMORY, ""))) {
            outcry.create(Workload.hot(Mix.UNITS));
            for (int place = 0; place < 500; place++) {
                Bid bid = Mix.UNITS.bid(Workload.auction(0), random.nextInt(80), place);
                Optional<Long> price = Stake.priceToGetIn(List.copyOf(stakes.values()), Stake.of(bid));
                stakes.put(bid.bidder().value(), Stake.of(bid));

                assertThat(outcry.place(bid)).isEqualTo(Answer.ACCEPTED);
                assertThat(outcry.house().view(bid.auction()).orElseThrow().nextValidBid())
                        .isEqualTo(price.map(Workload::cents));
            }
        }
    }
}
