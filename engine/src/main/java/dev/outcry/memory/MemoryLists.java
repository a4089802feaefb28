package dev.outcry.memory;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import dev.outcry.spi.Catalogue;
import dev.outcry.spi.Deadlines;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Mark;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Timed;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lists of auctions, from the in-memory indexes. */
record MemoryLists(MemoryTables tables) implements Catalogue, Deadlines {
    @Override
    public Timed<Mark> after(Mark place, int limit) {
        return timed(() -> Index.first(tables.deadlines.tailSet(place, false), limit).stream());
    }

    @Override
    public Timed<Head> soonest(Status status, Mark after, int limit) {
        return timed(() ->
                tables.byStatus.page(status, Optional.of(after), limit).stream().map(mark -> head(mark.auction())));
    }

    @Override
    public Timed<Head> latest(Status status, Mark before, int limit) {
        return timed(() ->
                Index.first(tables.byStatus.of(status).headSet(before, false).descendingSet(), limit).stream()
                        .map(mark -> head(mark.auction())));
    }

    @Override
    public Timed<Head> bySeller(UserId seller, Optional<AuctionId> after, int limit) {
        return timed(() -> tables.bySeller.page(seller, after, limit).stream().map(this::head));
    }

    @Override
    public Timed<Head> bySale(SaleId sale, int afterNumber, int limit) {
        return timed(() -> Index.first(
                        tables.lotsOf(sale).tailMap(afterNumber, false).values(), limit)
                .stream()
                .map(this::head));
    }

    @Override
    public Timed<Holding> byBidder(UserId bidder, Optional<AuctionId> after, int limit) {
        return timed(() -> tables.byBidder.page(bidder, after, limit).stream()
                .map(id -> tables.get(id).holding(bidder)));
    }

    @Override
    public List<StoredHead> all(Optional<AuctionId> after, int limit) {
        NavigableMap<AuctionId, MemoryAuction> all = tables.auctionsInOrder;
        return timed(() -> Index.first(
                                after.map(id -> all.tailMap(id, false))
                                        .orElse(all)
                                        .values(),
                                limit)
                        .stream()
                        .map(rows -> rows.stored))
                .rows();
    }

    private Head head(AuctionId id) {
        return tables.get(id).head();
    }

    private <T> Timed<T> timed(Supplier<Stream<T>> rows) {
        synchronized (tables) {
            return new Timed<>(tables.now(), rows.get().toList());
        }
    }
}
