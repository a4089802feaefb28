package dev.outcry.house;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.ErasureReport;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.rules.Command;
import dev.outcry.rules.Erasure;
import dev.outcry.rules.Head;
import dev.outcry.spi.Mark;
import dev.outcry.spi.Stores;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Deletes what a host may no longer keep. Both calls are safe to repeat, and safe beside bidding. Thread-safe. */
public final class Housekeeping {
    private static final int PAGE = 200;

    private final Parts parts;
    private final Stores stores;

    Housekeeping(Parts parts) {
        this.parts = parts;
        this.stores = parts.stores();
    }

    /**
     * Takes a user's id out of the store. In each auction a random name takes its place, so that histories stay whole.
     * Their watchlist, blocks, holds and limits go too, so close their account first.
     *
     * <p>It does not search the notes that operators wrote, request ids, or the record of which operator acted.
     */
    public ErasureReport erase(UserId user) {
        Checks.present("user", user);
        Tally tally = new Tally(user);
        forEachPage(
                after -> stores.catalogue().byBidder(user, after, PAGE).rows(),
                holding -> holding.head().id(),
                page -> tally.erase(
                        page,
                        holding -> holding.head().id(),
                        holding -> !Erasure.holdsBidder(holding.head(), holding.standing())));
        forEachPage(
                after -> stores.catalogue().bySeller(user, after, PAGE).rows(),
                Head::id,
                page -> tally.erase(page, Head::id, Head::isFinished));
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

    private static <T> void forEachPage(
            Function<Optional<AuctionId>, List<T>> read, Function<T, AuctionId> id, Consumer<List<T>> use) {
        for (List<T> page = read.apply(Optional.empty());
                !page.isEmpty();
                page = read.apply(Optional.of(id.apply(page.get(page.size() - 1))))) {
            use.accept(page);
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

        /**
         * An undelivered event still needs the name. The outbox is asked after the user was seen to be free of the auction,
         * so every event about them is either in it or delivered.
         */
        <T> void erase(List<T> page, Function<T, AuctionId> id, Predicate<T> isFree) {
            page.stream().map(id).forEach(remaining::add);
            List<AuctionId> free = page.stream().filter(isFree).map(id).toList();
            Set<AuctionId> undelivered = stores.outbox().pending(free);
            List<AuctionId> ready = free.stream()
                    .filter(auction -> !undelivered.contains(auction))
                    .toList();
            parts.actOnAll(ready, auction -> new Command.Erase(user, UserId.of("erased-" + UUID.randomUUID())))
                    .forEach((auction, result) -> {
                        if (result instanceof ActionResult.Done) {
                            remaining.remove(auction);
                            erased++;
                        }
                    });
        }
    }
}
