package dev.outcry.rules;

import dev.outcry.Direction;
import dev.outcry.Format;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.OwnRaise;
import dev.outcry.SealedPrice;
import dev.outcry.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The rule book in the slowest and plainest way, sharing no code with the rules. It keeps only the accepted bids, and
 * works out every answer from all of them. A reverse auction is an ascending one over negated amounts.
 */
final class NaiveAuction {
    private final Terms terms;
    private final long sign;
    private final List<Placed> history = new ArrayList<>();
    private final Set<String> removed = new HashSet<>();
    private final Set<Integer> voided = new HashSet<>();

    NaiveAuction(Terms terms) {
        this.terms = terms;
        this.sign = terms.direction() == Direction.REVERSE ? -1 : 1;
    }

    private record Placed(String bidder, long amount, boolean exact) {}

    private record Leader(String name, long price, long maximum) {}

    String bid(String bidder, long minorUnits, boolean markedExact) {
        Placed bid = new Placed(bidder, sign * minorUnits, markedExact || terms.format() == Format.STANDARD);
        Optional<String> refusal = refusal(bid);
        if (refusal.isEmpty()) {
            history.add(bid);
        }
        return refusal.orElse("done");
    }

    void remove(String bidder) {
        removed.add(bidder);
    }

    void voidBid(int index) {
        voided.add(index);
    }

    String lead() {
        Optional<Leader> leader = leader();
        String lead =
                leader.map(found -> found.name() + " at " + text(found.price())).orElse("nobody");
        if (terms.reserve().isEmpty() || terms.format() == Format.SEALED) {
            return lead;
        }
        return lead
                + (leader.filter(found -> found.price() >= reserve()).isPresent()
                        ? ", reserve met"
                        : ", reserve not met");
    }

    String outcome() {
        if (standingBids().isEmpty()) {
            return "NO_BIDS";
        }
        Leader best = terms.format() == Format.SEALED ? unsealed() : leader().orElseThrow();
        return best.maximum() < reserve() ? "RESERVE_NOT_MET" : "sold to " + best.name() + " at " + text(best.price());
    }

    private Optional<String> refusal(Placed bid) {
        if (removed.contains(bid.bidder())) {
            return Optional.of("REMOVED");
        }
        Optional<Leader> leader = leader();
        long least = leader.map(found -> stepFrom(found.price())).orElse(start());
        boolean atFloor = leader.filter(found -> found.price() == limit()).isPresent();
        String hint = atFloor ? "" : ", next valid " + text(least);
        String shortfall = sign > 0 ? "TOO_LOW" : "TOO_HIGH";
        if (bid.amount() > limit()) {
            return Optional.of("BELOW_FLOOR" + hint);
        }
        if (leader.isEmpty() || !leader.get().name().equals(bid.bidder())) {
            return atFloor || bid.amount() < least ? Optional.of(shortfall + hint) : Optional.empty();
        }
        if (addsToOwnLead(leader.get(), bid)) {
            return Optional.empty();
        }
        long price = leader.get().price();
        return Optional.of(
                bid.exact() && price < reserve() ? shortfall + ", next valid " + text(price + 1) : "ALREADY_LEADING");
    }

    private boolean addsToOwnLead(Leader leader, Placed bid) {
        return bid.exact()
                ? leader.price() < reserve() && bid.amount() > leader.price()
                : bid.amount() > leader.maximum();
    }

    private Optional<Leader> leader() {
        if (terms.format() == Format.SEALED) {
            return Optional.empty();
        }
        Leader leader = null;
        List<Placed> counted = new ArrayList<>();
        for (Placed bid : standingBids()) {
            if (leader == null) {
                leader = new Leader(bid.bidder(), bid.exact() ? bid.amount() : start(), bid.amount());
            } else if (!leader.name().equals(bid.bidder())) {
                leader = contest(leader, bid);
            } else if (addsToOwnLead(leader, bid)) {
                leader = raise(leader, bid, counted);
            } else {
                continue;
            }
            counted.add(bid);
            if (leader.maximum() >= reserve() && leader.price() < reserve()) {
                leader = new Leader(leader.name(), reserve(), leader.maximum());
            }
        }
        return Optional.ofNullable(leader);
    }

    private Leader contest(Leader leader, Placed bid) {
        boolean wins = bid.amount() > leader.maximum();
        long winner = Math.max(bid.amount(), leader.maximum());
        long loser = Math.min(bid.amount(), leader.maximum());
        long price = wins && bid.exact() ? winner : Math.min(winner, stepFrom(loser));
        return new Leader(wins ? bid.bidder() : leader.name(), Math.max(price, leader.price()), winner);
    }

    private Leader raise(Leader leader, Placed bid, List<Placed> earlier) {
        long price = bid.exact() ? bid.amount() : leader.price();
        if (!bid.exact() && terms.ownRaise() == OwnRaise.COMPLETES_STEP) {
            for (Placed rival : earlier) {
                if (!rival.bidder().equals(leader.name())) {
                    price = Math.max(price, Math.min(bid.amount(), stepFrom(rival.amount())));
                }
            }
        }
        return new Leader(leader.name(), price, Math.max(bid.amount(), leader.maximum()));
    }

    private Leader unsealed() {
        List<Placed> latest = new ArrayList<>();
        for (Placed bid : standingBids()) {
            latest.removeIf(earlier -> earlier.bidder().equals(bid.bidder()));
            latest.add(bid);
        }
        latest.sort(Comparator.comparingLong(Placed::amount).reversed());
        Placed best = latest.get(0);
        long second = Math.max(
                Math.max(start(), reserve()), latest.size() > 1 ? latest.get(1).amount() : start());
        return new Leader(
                best.bidder(), terms.sealedPrice() == SealedPrice.SECOND ? second : best.amount(), best.amount());
    }

    /** Tries every better price within reach, since a step never goes further than one of theirs would. */
    private long stepFrom(long price) {
        long next = Math.min(price + step(price), limit());
        for (long better = price + 1; better < next; better++) {
            next = Math.min(next, better + step(better));
        }
        return next;
    }

    private long step(long price) {
        long minorUnits = Math.abs(price);
        if (terms.increments() instanceof Increments.Proportional percent) {
            return (minorUnits * percent.share().basisPoints() + 9_999) / 10_000;
        }
        List<Increments.Tier> tiers = ((Increments.Tiered) terms.increments()).tiers();
        Money step = tiers.get(0).step();
        for (Increments.Tier tier : tiers) {
            step = tier.from().minorUnits() <= minorUnits ? tier.step() : step;
        }
        return step.minorUnits();
    }

    private List<Placed> standingBids() {
        return IntStream.range(0, history.size())
                .filter(index -> !voided.contains(index))
                .mapToObj(history::get)
                .filter(bid -> !removed.contains(bid.bidder()))
                .toList();
    }

    private long start() {
        return sign * terms.startPrice().minorUnits();
    }

    private long reserve() {
        return terms.reserve().map(reserve -> sign * reserve.minorUnits()).orElse(Long.MIN_VALUE);
    }

    private long limit() {
        return sign > 0
                ? Money.MAX_MINOR_UNITS
                : -terms.floor().map(Money::minorUnits).orElse(1L);
    }

    private static String text(long amount) {
        return Lot.plain(Money.ofMinor(Math.abs(amount), "USD"));
    }
}
