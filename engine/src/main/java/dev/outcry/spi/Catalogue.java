package dev.outcry.spi;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import java.util.List;
import java.util.Optional;

/** Lists of auctions. Each is paged by key, from an index, and starts after the place given. */
public interface Catalogue {
    /** Returns the auctions of one stored status, by {@link Head#listedAt} and then id. */
    Timed<Head> soonest(Status status, Mark after, int limit);

    /** Returns the same list backward. */
    Timed<Head> latest(Status status, Mark before, int limit);

    /** Returns one seller's auctions, by id. */
    Timed<Head> bySeller(UserId seller, Optional<AuctionId> after, int limit);

    /** Returns one sale's lots, by number. */
    Timed<Head> bySale(SaleId sale, int afterNumber, int limit);

    /** Returns the auctions in which a user has a paddle, by id. */
    Timed<Holding> byBidder(UserId bidder, Optional<AuctionId> after, int limit);

    /** Returns every auction, by id. */
    List<StoredHead> all(Optional<AuctionId> after, int limit);
}
