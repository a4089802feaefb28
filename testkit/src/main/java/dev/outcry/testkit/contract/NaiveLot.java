package dev.outcry.testkit.contract;

import dev.outcry.Award;
import dev.outcry.Bid;
import dev.outcry.Direction;
import dev.outcry.Format;
import dev.outcry.Money;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The formats that show no leader, in the slowest and plainest way and sharing no code with the rules. It keeps only the
 * accepted bids, and works out every answer from all of them. A score is a price, negated in reverse. Steps are one cent.
 */
final class NaiveLot {
    private final Terms terms;
    private final long sign;
    private final List<Placed> history = new ArrayList<>();
    private long minutes;

    NaiveLot(Terms terms) {
        this.terms = terms;
        this.sign = terms.direction() == Direction.REVERSE ? -1 : 1;
    }

    private record Placed(Bid bid, long score, int units) {}

    void tick() {
        minutes++;
    }

    /** Returns whether the bid is accepted. */
    boolean place(Bid bid) {
        Placed placed = new Placed(bid, score(bid.amount()), bid.units());
        Optional<Placed> own =
                live().stream().filter(old -> isBy(old, bid.bidder())).findFirst();
        int heldBefore = held(bid.bidder());
        boolean valid = switch (terms.format()) {
            case CLOCK -> placed.score() >= leastScore() && share(bid, left()) > 0;
            case RANK_ONLY -> placed.score() >= own.map(old -> old.score() + 1).orElse(leastScore());
            case SEALED -> placed.score() >= leastScore();
            case STANDARD, PROXY ->
                placed.score() >= leastScore()
                        && own.map(old -> improves(placed, old)).orElse(true);
        };
        if (!valid) {
            return false;
        }
        history.add(terms.format() == Format.CLOCK ? new Placed(bid, leastScore(), share(bid, left())) : placed);
        if (held(bid.bidder()) < heldBefore) {
            takeOut(bid);
            return false;
        }
        return true;
    }

    void takeOut(Bid bid) {
        history.removeIf(placed -> placed.bid().equals(bid));
    }

    boolean isSoldOut() {
        return terms.format() == Format.CLOCK && left() == 0;
    }

    /** Returns the least that a newcomer may bid. */
    long leastPrice() {
        return sign * leastScore();
    }

    int held(UserId user) {
        return holders().entrySet().stream()
                .filter(holder -> isBy(holder.getKey(), user))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    OptionalInt rank(UserId user) {
        List<Placed> live = terms.format() == Format.RANK_ONLY ? live() : List.of();
        return IntStream.rangeClosed(1, live.size())
                .filter(rank -> isBy(live.get(rank - 1), user))
                .findFirst();
    }

    List<Award> awards() {
        long least = terms.reserve().map(this::score).orElse(Long.MIN_VALUE);
        List<Placed> eligible =
                live().stream().filter(bid -> bid.score() >= least).toList();
        Map<Placed, Integer> winners = serve(eligible);
        int demand = eligible.stream().mapToInt(placed -> placed.bid().units()).sum();
        long uniform = demand < terms.quantity() ? Math.max(least, score(terms.startPrice())) : worstOf(winners);
        Map<Award, Integer> units = new HashMap<>();
        winners.forEach((winner, won) -> {
            Money price = new Money(sign * (terms.uniformPrice() ? uniform : winner.score()), terms.currency());
            units.merge(new Award(winner.bid().bidder(), price, 0, false), won, Integer::sum);
        });
        return units.entrySet().stream()
                .map(sum -> new Award(sum.getKey().winner(), sum.getKey().price(), sum.getValue(), false))
                .toList();
    }

    private long leastScore() {
        long start = score(terms.startPrice());
        if (terms.format() == Format.CLOCK) {
            long fallen =
                    start - minutes * terms.clockStep().orElseThrow().amount().minorUnits();
            return Math.max(fallen, score(terms.floor().or(terms::ceiling).orElseThrow()));
        }
        return left() > 0 ? start : worstOf(holders()) + 1;
    }

    /** Returns every take, or else each bidder's latest bid: best first, and the earlier first on a tie. */
    private List<Placed> live() {
        List<Placed> live = new ArrayList<>();
        for (Placed placed : history) {
            live.removeIf(old ->
                    terms.format() != Format.CLOCK && isBy(old, placed.bid().bidder()));
            live.add(placed);
        }
        live.sort(Comparator.comparingLong(placed -> -placed.score()));
        return live;
    }

    private Map<Placed, Integer> holders() {
        return terms.format() == Format.SEALED || terms.format() == Format.RANK_ONLY ? Map.of() : serve(live());
    }

    private Map<Placed, Integer> serve(List<Placed> bids) {
        Map<Placed, Integer> served = new HashMap<>();
        for (Placed placed : bids) {
            int share = Math.min(placed.units(), share(placed.bid(), terms.quantity() - unitsOf(served)));
            if (share > 0) {
                served.put(placed, share);
            }
        }
        return served;
    }

    private int left() {
        return terms.quantity() - unitsOf(holders());
    }

    private long score(Money price) {
        return sign * price.minorUnits();
    }

    private static boolean improves(Placed bid, Placed old) {
        boolean same = bid.score() == old.score()
                && bid.units() == old.units()
                && bid.bid().allOrNothing() == old.bid().allOrNothing();
        return !same && bid.score() >= old.score() && bid.units() >= old.units();
    }

    private static int share(Bid bid, int left) {
        return bid.allOrNothing() && bid.units() > left ? 0 : Math.min(bid.units(), left);
    }

    private static int unitsOf(Map<Placed, Integer> served) {
        return served.values().stream().mapToInt(Integer::intValue).sum();
    }

    private static long worstOf(Map<Placed, Integer> served) {
        return served.keySet().stream().mapToLong(Placed::score).min().orElseThrow();
    }

    private static boolean isBy(Placed placed, UserId user) {
        return placed.bid().bidder().equals(user);
    }
}
