package dev.outcry.testkit.contract;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.spi.Key;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import java.util.Arrays;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** An auction's lock, taken as another process would take it. Used by one thread. */
record HeldLock(Session session, LockProvider.Held held) implements AutoCloseable {
    static HeldLock on(Saleroom room, Lot lot) {
        Session session = room.repository().open();
        HeldLock lock = new HeldLock(session, room.locks().lock(session, keysOf(lot), ofSeconds(10)));
        assertThat(lock.held().keys()).isEqualTo(keysOf(lot));
        return lock;
    }

    static SortedSet<Key> keysOf(Lot... lots) {
        return Arrays.stream(lots)
                .map(lot -> new Key.Auction(lot.id()))
                .collect(Collectors.toCollection(TreeSet<Key>::new));
    }

    /** Does something while the lock is held, and then releases it. */
    <T> T during(Supplier<T> action) {
        try (this) {
            return action.get();
        }
    }

    @Override
    public void close() {
        held.close();
        session.close();
    }
}
