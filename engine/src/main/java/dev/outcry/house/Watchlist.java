package dev.outcry.house;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.spi.Watchlists;
import java.util.List;
import java.util.Optional;

/**
 * Which users follow which auctions. To remind them, set {@link Terms.Builder#endingSoon} and page through {@link
 * #watchers} on that event. Thread-safe.
 */
public final class Watchlist {
    private final Parts parts;
    private final Watchlists store;

    Watchlist(Parts parts) {
        this.parts = parts;
        this.store = parts.stores().watchlists();
    }

    /** Has a user follow an auction, if they do not already. Returns false if there is no such auction. */
    public boolean add(UserId user, AuctionId auction) {
        Checks.present("user", user);
        boolean exists = parts.lookups().head(auction).isPresent();
        if (exists) {
            store.add(user, auction);
        }
        return exists;
    }

    public void remove(UserId user, AuctionId auction) {
        store.remove(Checks.present("user", user), Checks.present("auction", auction));
    }

    /** Returns the auctions that a user follows, by id. */
    public Page<AuctionView> of(UserId user, Paging paging) {
        return Cursor.viewsById(
                store.of(Checks.present("user", user), Cursor.auction(paging), paging.size() + 1), paging);
    }

    /** Returns who follows an auction, by id. That is for the host's own code, not for visitors. */
    public Page<UserId> watchers(AuctionId auction, Paging paging) {
        Optional<UserId> after = Cursor.of(paging).map(Cursor::requiredId).map(UserId::of);
        List<UserId> users = store.watchers(Checks.present("auction", auction), after, paging.size() + 1);
        return Cursor.page(users, paging, user -> Cursor.at(user.value()), user -> user);
    }
}
