package dev.outcry.internal.write;

import dev.outcry.UserId;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.Needs;
import dev.outcry.rules.Views;
import dev.outcry.spi.StoredHead;

/**
 * An auction as it was stored at one version.
 *
 * @param doubt how many more batches must find it untouched by other houses before its standings go unread
 *
 */
record Memory(StoredHead stored, AuctionState state, int doubt) {

    /** The version alone would not tell apart two commits that reached it, of which a failover lost the first. */
    boolean isOf(StoredHead found) {
        return stored.equals(found);
    }

    /** Returns whether a user's standing will probably not have to be read. */
    boolean probablyKnows(UserId user) {
        return doubt == 0 && state.knows(user);
    }

    /** Returns whether the next batch will probably need every standing, and find that some have changed. */
    boolean probablyLags() {
        return doubt > 0 && isNeededWhole();
    }

    /** Returns whether each bid needs every standing. */
    boolean isNeededWhole() {
        return Views.needs(state.head()).includes(Needs.ALL_STANDINGS);
    }
}
