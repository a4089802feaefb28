package dev.outcry.rules;

import dev.outcry.Direction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A round's stakes, best first and the earlier first on a tie. It is an immutable weight-balanced tree whose copies
 * share their structure, so a change or a rank costs the logarithm of the number of bidders, whatever they bid.
 */
record Ranking(Direction direction, @Nullable Node root) {
    /** Hirai and Yamamoto's parameters: no side weighs over three times the other, and two picks the rotation. */
    private static final int MAX_IMBALANCE = 3;

    private static final int SINGLE_ROTATION_RATIO = 2;

    static Ranking empty(Direction direction) {
        return new Ranking(direction, null);
    }

    /** Returns the place, from 1, that a bid has or would have. */
    int rankOf(long amount, long entry) {
        int rank = 1;
        for (Node node = root; node != null; ) {
            if (compare(amount, entry, node.bid()) > 0) {
                rank += weight(node.ahead());
                node = node.behind();
            } else {
                node = node.ahead();
            }
        }
        return rank;
    }

    /** Returns the bid that holds a unit, counting the held units from 1 and from the best bid down. */
    Contender holderOf(long unit) {
        long rest = unit;
        for (Node node = root; node != null; ) {
            long ahead = node.ahead() == null ? 0 : node.ahead().held();
            if (rest <= ahead) {
                node = node.ahead();
                continue;
            }
            rest -= ahead + node.bid().units().held();
            if (rest <= 0) {
                return node.bid();
            }
            node = node.behind();
        }
        throw new IllegalStateException("Unit " + unit + " is not held");
    }

    /** Returns this ranking with a bid, in place of any with the same amount and entry. */
    Ranking with(Contender bid) {
        return new Ranking(direction, insert(root, bid));
    }

    /** Returns this ranking with one bidder's next bid, if any, in place of their last, if any. */
    Ranking replacing(Optional<Contender> last, Optional<Contender> next) {
        boolean keepsPlace = last.isEmpty() || (next.isPresent() && compare(next.get(), last.get()) == 0);
        Ranking rest = keepsPlace ? this : new Ranking(direction, remove(root, last.orElseThrow()));
        return next.isPresent() ? rest.with(next.get()) : rest;
    }

    private int compare(Contender bid, Contender other) {
        return compare(bid.amount(), bid.entry(), other);
    }

    private int compare(long amount, long entry, Contender other) {
        if (amount == other.amount()) {
            return Long.compare(entry, other.entry());
        }
        return direction.beats(amount, other.amount()) ? -1 : 1;
    }

    private Node insert(@Nullable Node node, Contender bid) {
        if (node == null) {
            return Node.of(null, bid, null);
        }
        int order = compare(bid, node.bid());
        if (order == 0) {
            return Node.of(node.ahead(), bid, node.behind());
        }
        return order < 0
                ? balanced(insert(node.ahead(), bid), node.bid(), node.behind())
                : balanced(node.ahead(), node.bid(), insert(node.behind(), bid));
    }

    private @Nullable Node remove(@Nullable Node node, Contender bid) {
        if (node == null) {
            return null;
        }
        Node ahead = node.ahead();
        int order = compare(bid, node.bid());
        if (order == 0) {
            return ahead == null ? node.behind() : balanced(remove(ahead, ahead.worst()), ahead.worst(), node.behind());
        }
        return order < 0
                ? balanced(remove(ahead, bid), node.bid(), node.behind())
                : balanced(ahead, node.bid(), remove(node.behind(), bid));
    }

    /** Joins two sides that were in balance before one of them gained or lost a bid. */
    private static Node balanced(@Nullable Node ahead, Contender bid, @Nullable Node behind) {
        if (behind != null && weight(behind) > MAX_IMBALANCE * weight(ahead)) {
            Node inner = behind.ahead();
            return inner == null || weight(inner) < SINGLE_ROTATION_RATIO * weight(behind.behind())
                    ? Node.of(Node.of(ahead, bid, inner), behind.bid(), behind.behind())
                    : Node.of(
                            Node.of(ahead, bid, inner.ahead()),
                            inner.bid(),
                            Node.of(inner.behind(), behind.bid(), behind.behind()));
        }
        if (ahead != null && weight(ahead) > MAX_IMBALANCE * weight(behind)) {
            Node inner = ahead.behind();
            return inner == null || weight(inner) < SINGLE_ROTATION_RATIO * weight(ahead.ahead())
                    ? Node.of(ahead.ahead(), ahead.bid(), Node.of(inner, bid, behind))
                    : Node.of(
                            Node.of(ahead.ahead(), ahead.bid(), inner.ahead()),
                            inner.bid(),
                            Node.of(inner.behind(), bid, behind));
        }
        return Node.of(ahead, bid, behind);
    }

    private static int weight(@Nullable Node node) {
        return node == null ? 1 : node.size() + 1;
    }

    /**
     * A run of neighbouring bids, with the sums that let an {@link Allocation} pass over all of it at once.
     *
     * @param least the fewest units that any of them would take
     */
    record Node(
            @Nullable Node ahead, Contender bid, @Nullable Node behind, int size, long asked, long held, int least) {
        static Node of(@Nullable Node ahead, Contender bid, @Nullable Node behind) {
            int size = 1;
            long asked = bid.units().asked();
            long held = bid.units().held();
            int least = bid.units().least();
            for (Node side : new Node[] {ahead, behind}) {
                if (side != null) {
                    size += side.size;
                    asked += side.asked;
                    held += side.held;
                    least = Math.min(least, side.least);
                }
            }
            return new Node(ahead, bid, behind, size, asked, held, least);
        }

        Contender worst() {
            return behind == null ? bid : behind.worst();
        }
    }
}
