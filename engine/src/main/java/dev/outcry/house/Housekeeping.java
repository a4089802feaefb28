package dev.outcry.house;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.ErasureReport;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.fraud.Trace;
import dev.outcry.internal.fraud.Patrol;
import dev.outcry.rules.Command;
import dev.outcry.rules.Erasure;
import dev.outcry.rules.Head;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Mark;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Stores;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;

/** Deletes what a host may no longer keep. Both calls are safe to repeat, and safe beside bidding. Thread-safe. */
public final class Housekeeping {
    private static final int PAGE = 200;

    private final Parts parts;
    private final Stores stores;
    private final Patrol patrol;

    Housekeeping(Parts parts, Patrol patrol) {
        this.patrol = patrol;
        this.parts = parts;
        this.stores = parts.stores();
    }

    /**
     * Takes a user's id out of the store. In each auction a random name takes its place, so that histories stay whole,
     * and their flag and contexts there are deleted. Their watchlist, blocks, holds and limits go too, so close their account first.
     *
     * <p>It does not search the notes that operators wrote, request ids, or the record of which operator acted.
     */
    public ErasureReport erase(UserId user) {
        Checks.present("user", user);
        patrol.storeTraces();
        Tally tally = new Tally(user);
        tally.eraseAll(after -> stores.catalogue().byBidder(user, after, PAGE).rows().stream()
                .map(Role::ofBidder)
                .toList());
        tally.eraseAll(after -> stores.catalogue().bySeller(user, after, PAGE).rows().stream()
                .map(Role::ofSeller)
                .toList());
        stores.retention().forget(user);
        return new ErasureReport(tally.erased, List.copyOf(tally.remaining));
    }

    /**
     * Deletes whole auctions that closed before a time, the oldest first, in small transactions. It skips any with an
     * unsettled sale, an open offer, a pending relist or an undelivered event, such as a deposit's refund. A purged
     * auction's id and request ids are forgotten.
     *
     * @param limit the most auctions to delete in this call
     * @return how many went; if that is the limit, call again
     */
    public int purge(Instant closedBefore, int limit) {
        Instant before = Checks.instant("closedBefore", closedBefore);
        Checks.within("limit", limit, 1, Integer.MAX_VALUE);
        patrol.storeTraces();
        int purged = 0;
        Mark after = Mark.FIRST;
        while (purged < limit) {
            List<Head> old =
                    stores.catalogue().soonest(Status.CLOSED, after, Math.min(PAGE, limit - purged)).rows().stream()
                            .takeWhile(head -> head.listedAt().isBefore(before))
                            .toList();
            if (old.isEmpty()) {
                break;
            }
            List<AuctionId> finished =
                    old.stream().filter(Head::isFinished).map(Head::id).toList();
            purged += finished.isEmpty() ? 0 : stores.retention().purge(finished, before);
            after = new Mark(
                    old.get(old.size() - 1).listedAt(), old.get(old.size() - 1).id());
        }
        return purged;
    }

    /** A user's part in one auction, and whether it is over. */
    private record Role(AuctionId auction, int paddle, boolean isOver) {
        static Role ofBidder(Holding holding) {
            return new Role(
                    holding.head().id(),
                    holding.standing().paddle(),
                    !Erasure.holdsBidder(holding.head(), holding.standing()));
        }

        static Role ofSeller(Head head) {
            return new Role(head.id(), Trace.SELLER, head.isFinished());
        }
    }

    /** One erasure, as far as it has got. */
    private final class Tally {
        private final UserId user;
        private final Set<AuctionId> remaining = new TreeSet<>();
        private int erased;

        Tally(UserId user) {
            this.user = user;
        }

        void eraseAll(Function<Optional<AuctionId>, List<Role>> pageAfter) {
            List<Role> page = pageAfter.apply(Optional.empty());
            while (!page.isEmpty()) {
                erase(page);
                page = pageAfter.apply(Optional.of(page.get(page.size() - 1).auction()));
            }
        }

        /**
         * An undelivered event still needs the name. The outbox is asked after the user was seen to be free of the auction,
         * so every event about them is either in it or delivered.
         */
        private void erase(List<Role> page) {
            page.forEach(role -> remaining.add(role.auction()));
            List<Role> over = page.stream().filter(Role::isOver).toList();
            Set<AuctionId> undelivered =
                    stores.outbox().pending(over.stream().map(Role::auction).toList());
            List<ReadSet.Paddle> ready = over.stream()
                    .filter(role -> !undelivered.contains(role.auction()))
                    .map(role -> new ReadSet.Paddle(role.auction(), role.paddle()))
                    .toList();
            // First, because once the name is gone a repeat could not find the paddle.
            stores.retention().forgetEvidence(ready);
            parts.actOnAll(
                            ready.stream().map(ReadSet.Paddle::auction).toList(),
                            auction -> new Command.Erase(user, UserId.of("erased-" + UUID.randomUUID())))
                    .forEach((auction, result) -> {
                        if (result instanceof ActionResult.Done) {
                            remaining.remove(auction);
                            erased++;
                        }
                    });
        }
    }
}
