package dev.outcry;

import dev.outcry.check.Checks;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A live auction that moves in from another system.
 *
 * @param terms with {@code startsAt} set to when the auction really started
 * @param bids every bid that the old system accepted, oldest first
 * @param endsAt the end as the old system now shows it, extensions included
 * @param shown the leader and the price that the old system shows; empty before a bid, and where the format shows no
 *     leader
 */
public record AuctionImport(AuctionId id, Terms terms, List<PastBid> bids, Instant endsAt, Optional<Shown> shown) {
    public static final int MAX_BIDS = 100_000;

    public AuctionImport {
        Checks.present("id", id);
        Instant start = Checks.present("terms", terms)
                .startsAt()
                .orElseThrow(() -> new IllegalArgumentException("imported terms need startsAt"));
        bids = List.copyOf(Checks.present("bids", bids));
        Checks.require(bids.size() <= MAX_BIDS, "an import holds at most 100,000 bids");
        Checks.require(
                bids.stream().allMatch(past -> past.bid().auction().equals(id)), "bids must be for this auction");
        endsAt = Checks.instant("endsAt", endsAt);
        Checks.require(endsAt.isAfter(start), "endsAt must be after startsAt");
        Checks.present("shown", shown);
    }

    @Override
    public String toString() {
        return "AuctionImport[" + id + ", " + bids.size() + " bids]";
    }

    /** A bid and when it was accepted. With its old request id, a retry that arrives after the move is a replay. */
    public record PastBid(Bid bid, Instant at) {
        public PastBid {
            Checks.present("bid", bid);
            at = Checks.instant("at", at);
        }
    }

    /** What the bids must lead to. */
    public record Shown(UserId leader, Money price) {
        public Shown {
            Checks.present("leader", leader);
            Checks.present("price", price);
        }

        @Override
        public String toString() {
            return "Shown[price=" + price + "]";
        }
    }
}
