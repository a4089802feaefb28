package dev.outcry.internal.write;

import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;

/** The locks that one attempt has asked for, in one call or several. */
final class Locks implements AutoCloseable {
    private final LockProvider provider;
    private final Session session;
    private final Set<Key> tried = new HashSet<>();
    private final List<LockProvider.Held> held = new ArrayList<>();

    Locks(LockProvider provider, Session session) {
        this.provider = provider;
        this.session = session;
    }

    void take(SortedSet<Key> keys, Duration wait) {
        if (!keys.isEmpty()) {
            tried.addAll(keys);
            held.add(provider.lock(session, keys, wait));
        }
    }

    /** Returns whether nothing is known to be held elsewhere. It sends nothing, and is for the first call's locks alone. */
    boolean mayHoldAll() {
        return held.get(0).mayHold(tried);
    }

    boolean wasTried(Key key) {
        return tried.contains(key);
    }

    boolean holds(Key key) {
        for (LockProvider.Held some : held) {
            if (some.keys().contains(key)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        held.forEach(LockProvider.Held::close);
    }
}
