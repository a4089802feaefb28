package dev.outcry.spi;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import dev.outcry.rules.Head;
import java.util.List;
import java.util.Optional;

/** Which users follow which auctions. Adding and removing are safe to repeat. */
public interface Watchlists {
    void add(UserId user, AuctionId auction);

    void remove(UserId user, AuctionId auction);

    /** Returns the auctions that a user follows, by id. */
    Timed<Head> of(UserId user, Optional<AuctionId> after, int limit);

    /** Returns the users who follow an auction, by id. */
    List<UserId> watchers(AuctionId auction, Optional<UserId> after, int limit);
}
