package dev.outcry.rules;

import static dev.outcry.rules.Lot.standard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Direction;
import dev.outcry.Terms;
import dev.outcry.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RankingTest {
    @ParameterizedTest
    @EnumSource(Direction.class)
    void ranksAndAllocationsAreThoseOfASortedList(Direction direction) {
        Random random = new Random(7);
        Terms.Builder terms = standard("10", "1").quantity(200);
        Ladder ladder = new Ladder((direction == Direction.REVERSE ? terms.reverse() : terms).build());
        Map<Integer, Contender> bids = new HashMap<>();
        Ranking ranking = Ranking.empty(direction);
        for (int entry = 1; entry <= 3_000; entry++) {
            int paddle = random.nextInt(300);
            Contender next = new Contender(
                    paddle, random.nextInt(50), entry, new Units(1 + random.nextInt(30), random.nextBoolean(), 0));
            Optional<Contender> kept = Optional.of(next).filter(bid -> random.nextInt(5) > 0);
            ranking = ranking.replacing(Optional.ofNullable(bids.remove(paddle)), kept);
            kept.ifPresent(bid -> bids.put(paddle, bid));
            List<Contender> sorted = bids.values().stream()
                    .sorted(Comparator.comparingLong((Contender bid) -> ladder.improve(0, -bid.amount()))
                            .thenComparingLong(Contender::entry))
                    .toList();

            List<Allocation.Change> changes = Allocation.of(ranking, ladder).changes();

            assertThat(changes).isEqualTo(changesByWalking(sorted, 200));
            if (kept.isPresent()) {
                assertThat(ranking.rankOf(next.amount(), entry)).isEqualTo(sorted.indexOf(next) + 1);
            }
            for (Allocation.Change change : changes) {
                Contender old = change.bid();
                Contender served = new Contender(
                        old.paddle(),
                        old.amount(),
                        old.entry(),
                        change.fact().units().orElseThrow());
                bids.put(old.paddle(), served);
                ranking = ranking.replacing(Optional.of(old), Optional.of(served));
            }
        }
    }

    @ParameterizedTest(name = "each bid {0} better than the last")
    @ValueSource(ints = {1, 0, -1})
    void theTreeStaysShallowWhenBidsComeInOrder(int step) {
        Ranking ranking = Ranking.empty(Direction.ASCENDING);
        for (int entry = 1; entry <= 1 << 14; entry++) {
            ranking = ranking.with(new Contender(entry, (long) entry * step, entry, Units.holding(1)));
        }

        assertThat(depth(ranking.root())).isLessThanOrEqualTo(2 * 14);
    }

    private static List<Allocation.Change> changesByWalking(List<Contender> sorted, int supply) {
        List<Allocation.Change> changes = new ArrayList<>();
        int left = supply;
        for (Contender bid : sorted) {
            Units units = bid.units();
            int share = units.allOrNothing() && units.asked() > left ? 0 : Math.min(units.asked(), left);
            left -= share;
            if (share != units.held()) {
                changes.add(new Allocation.Change(bid, share));
            }
        }
        return changes;
    }

    private static int depth(Ranking.Node node) {
        return node == null ? 0 : 1 + Math.max(depth(node.ahead()), depth(node.behind()));
    }
}
