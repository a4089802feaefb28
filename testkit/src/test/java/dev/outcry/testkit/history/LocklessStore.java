package dev.outcry.testkit.history;

import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Outbox;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.Stores;
import dev.outcry.testkit.contract.ForwardingSession;
import java.time.Clock;

/** An in-memory store whose locks exclude nobody. It keeps every promise until a subclass overrides something. */
class LocklessStore implements BidRepository {
    final InMemoryBidRepository memory;

    LocklessStore(Clock clock) {
        memory = InMemoryBidRepository.create(clock);
    }

    Snapshot read(Reader real, ReadSet wanted) {
        return real.read(wanted);
    }

    Commit commit(Session real, Changes changes) {
        return real.commit(changes);
    }

    Outbox outbox() {
        return memory.stores().outbox();
    }

    @Override
    public Session open() {
        Session real = memory.open();
        return new ForwardingSession(real) {
            @Override
            public Snapshot read(ReadSet wanted) {
                return LocklessStore.this.read(real::read, wanted);
            }

            @Override
            public Commit commit(Changes changes) {
                return LocklessStore.this.commit(real, changes);
            }
        };
    }

    @Override
    public LockProvider locks() {
        return LockProvider.optimistic();
    }

    @Override
    public Stores stores() {
        Stores real = memory.stores();
        return new Stores(
                wanted -> read(real.reader(), wanted),
                real.catalogue(),
                real.deadlines(),
                outbox(),
                real.watchlists(),
                real.restrictions(),
                real.traces(),
                real.findings(),
                real.retention());
    }

    @Override
    public void requireReady() {}

    @Override
    public void close() {}
}
