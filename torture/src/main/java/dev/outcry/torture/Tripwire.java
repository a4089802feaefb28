package dev.outcry.torture;

import dev.outcry.AuctionId;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Stores;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A repository that can stop a writer at its worst moment: with its locks held and its decisions made, before the commit. */
final class Tripwire implements BidRepository {
    private final BidRepository repository;
    private final LockProvider locks;
    private final AtomicReference<@Nullable CompletableFuture<StoredHead>> armed = new AtomicReference<>();
    private final Semaphore release = new Semaphore(0);

    Tripwire(BidRepository repository, LockProvider locks) {
        this.repository = repository;
        this.locks = locks;
    }

    /** Stops the next writer that changes an auction which is still open, and returns the head that it was about to write. */
    StoredHead catchWriter() {
        CompletableFuture<StoredHead> caught = new CompletableFuture<>();
        armed.set(caught);
        return Waits.forResult("a writer holds a lock", caught);
    }

    void releaseWriter() {
        release.release();
    }

    @Override
    public Session open() {
        return new Wired(repository.open());
    }

    @Override
    public LockProvider locks() {
        return (session, keys, wait) -> locks.lock(((Wired) session).real, keys, wait);
    }

    @Override
    public void requireReady() {
        repository.requireReady();
    }

    @Override
    public Stores stores() {
        return repository.stores();
    }

    @Override
    public void close() {
        repository.close();
    }

    private void trip(StoredHead head) {
        CompletableFuture<StoredHead> caught = armed.getAndSet(null);
        if (caught != null) {
            caught.complete(head);
            release.acquireUninterruptibly();
        }
    }

    private final class Wired implements Session {
        private final Session real;

        Wired(Session real) {
            this.real = real;
        }

        @Override
        public Snapshot read(ReadSet wanted) {
            return real.read(wanted);
        }

        @Override
        public Commit commit(Changes changes) {
            changes.heads().stream()
                    .filter(stored -> stored.version() > 1
                            && stored.head().nextTransition().isPresent())
                    .findFirst()
                    .ifPresent(Tripwire.this::trip);
            return real.commit(changes);
        }

        @Override
        public void fence(AuctionId auction, long version) {
            real.fence(auction, version);
        }

        @Override
        public void close() {
            real.close();
        }
    }
}
