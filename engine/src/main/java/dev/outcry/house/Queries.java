package dev.outcry.house;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.BidderView;
import dev.outcry.Money;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Position;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.rules.Head;
import dev.outcry.rules.Views;
import dev.outcry.spi.Catalogue;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Mark;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Timed;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lists of auctions, for a marketplace's pages. Each is read from an index and waits for no lock, so a page costs the
 * same however many auctions there are. An auction whose place changes between two pages may be missed or seen twice.
 * Thread-safe.
 */
public final class Queries {
    private static final Mark FAR_FUTURE = Mark.before(Instant.parse("9999-01-01T00:00:00Z"));
    private static final int MAX_QUICK_BIDS = 20;
    private static final int MAX_READS_PER_PAGE = 10;

    private final Catalogue catalogue;
    private final Lookups lookups;

    Queries(Parts parts) {
        this.catalogue = parts.stores().catalogue();
        this.lookups = parts.lookups();
    }

    /** Returns the auctions that take bids now, the soonest end first. */
    public Page<AuctionView> live(Paging paging) {
        return yetToCome(Status.LIVE, paging);
    }

    /** Returns the auctions that have yet to start, the soonest start first. */
    public Page<AuctionView> upcoming(Paging paging) {
        return yetToCome(Status.SCHEDULED, paging);
    }

    /** Returns the auctions that are paused, by the end that they had. */
    public Page<AuctionView> paused(Paging paging) {
        return byTime(
                catalogue.soonest(Status.PAUSED, Cursor.mark(paging).orElse(Mark.FIRST), paging.size() + 1), paging);
    }

    /** Returns the auctions that are closed, the latest end first. */
    public Page<AuctionView> closed(Paging paging) {
        return byTime(
                catalogue.latest(Status.CLOSED, Cursor.mark(paging).orElse(FAR_FUTURE), paging.size() + 1), paging);
    }

    /** Returns one seller's auctions in every status, by id. */
    public Page<AuctionView> bySeller(UserId seller, Paging paging) {
        return Cursor.viewsById(
                catalogue.bySeller(Checks.present("seller", seller), Cursor.auction(paging), paging.size() + 1),
                paging);
    }

    /** Returns one sale's lots in every status, in the order of its catalogue. An unknown sale has none. */
    public Page<AuctionView> bySale(SaleId sale, Paging paging) {
        long after = Math.min(Cursor.of(paging).map(Cursor::number).orElse(0L), Sale.MAX_LOTS);
        Timed<Head> heads = catalogue.bySale(Checks.present("sale", sale), (int) after, paging.size() + 1);
        return Cursor.page(
                heads.rows(),
                paging,
                head -> Cursor.at(head.placement().orElseThrow().number()),
                head -> Views.forPublic(head, heads.now()));
    }

    /** Returns the views of up to 1,000 auctions from one query, in the order asked. Unknown ids are left out. */
    public Map<AuctionId, AuctionView> views(Collection<AuctionId> auctions) {
        Checks.within(
                "number of auctions", Checks.allPresent("auctions", auctions).size(), 0, Paging.MAX_SIZE);
        ReadSet wanted = new ReadSet();
        wanted.heads().addAll(auctions);
        Snapshot snapshot = lookups.read(wanted);
        Map<AuctionId, Head> heads =
                snapshot.heads().stream().collect(Collectors.toMap(StoredHead::id, StoredHead::head));
        Map<AuctionId, AuctionView> views = new LinkedHashMap<>();
        auctions.stream()
                .map(heads::get)
                .filter(Objects::nonNull)
                .forEach(head -> views.put(head.id(), Views.forPublic(head, snapshot.now())));
        return Collections.unmodifiableMap(views);
    }

    /**
     * Returns the auctions in which a bidder has one of some positions, by id, for that bidder's eyes. A page looks through
     * at most 10,000 of their auctions, and if it is short for that reason it still has a next one.
     */
    public Page<BidderView> byBidder(UserId bidder, Set<Position> positions, Paging paging) {
        Checks.present("bidder", bidder);
        Checks.require(!Checks.allPresent("positions", positions).isEmpty(), "positions must not be empty");
        Optional<AuctionId> after = Cursor.auction(paging);
        List<BidderView> found = new ArrayList<>();
        boolean more = true;
        for (int reads = 0; more && found.size() <= paging.size() && reads < MAX_READS_PER_PAGE; reads++) {
            int limit = reads == 0 ? paging.size() + 1 : Paging.MAX_SIZE;
            Timed<Holding> holdings = catalogue.byBidder(bidder, after, limit);
            for (Holding holding : holdings.rows()) {
                BidderView view = Views.forBidder(holding.head(), Optional.of(holding.standing()), holdings.now());
                if (positions.contains(view.position())) {
                    found.add(view);
                }
                after = Optional.of(holding.head().id());
            }
            more = holdings.rows().size() == limit;
        }
        Page<BidderView> page =
                Cursor.page(found, paging, view -> Cursor.at(view.auction().id().value()), view -> view);
        return more && page.next().isEmpty()
                ? new Page<>(
                        page.items(), after.map(last -> Cursor.at(last.value()).next(paging)))
                : page;
    }

    /** Returns the next valid bid and the steps after it, for buttons. There are none once bidding is over. */
    public List<Money> quickBids(AuctionId auction, int count) {
        Checks.within("count", count, 1, MAX_QUICK_BIDS);
        return lookups.withHead(
                        auction, new ReadSet(), (head, snapshot) -> Views.quickBids(head, snapshot.now(), count))
                .orElse(List.of());
    }

    /** Leaves out the auctions whose time has come, even if the closer has yet to move them to their next list. */
    private Page<AuctionView> yetToCome(Status status, Paging paging) {
        Timed<Head> heads = catalogue.soonest(status, Cursor.mark(paging).orElse(Mark.FIRST), paging.size() + 1);
        if (!heads.rows().isEmpty() && !heads.rows().get(0).listedAt().isAfter(heads.now())) {
            lookups.closer().nudge(heads.rows().get(0), heads.now());
            Mark present = Mark.before(heads.now().plus(1, ChronoUnit.MICROS));
            heads = new Timed<>(
                    heads.now(),
                    catalogue.soonest(status, present, paging.size() + 1).rows());
        }
        return byTime(heads, paging);
    }

    private static Page<AuctionView> byTime(Timed<Head> heads, Paging paging) {
        return Cursor.page(
                heads.rows(),
                paging,
                head -> Cursor.at(new Mark(head.listedAt(), head.id())),
                head -> Views.forPublic(head, heads.now()));
    }
}
