package dev.outcry.torture;

import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Session;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Stores;
import dev.outcry.testkit.contract.ForwardingSession;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** A repository that can stop a writer at its worst moments, on either side of its commit. */
final class Tripwire implements BidRepository {
    private final BidRepository repository;
    private final LockProvider locks;
    private final Map<Moment, CompletableFuture<StoredHead>> armed = new ConcurrentHashMap<>();
    private final Semaphore release = new Semaphore(0);

    Tripwire(BidRepository repository, LockProvider locks) {
        this.repository = repository;
        this.locks = locks;
    }

    /** Stops the next writer that changes an auction which is still open, and returns the head that it writes. */
    StoredHead catchWriter(Moment moment) {
        CompletableFuture<StoredHead> caught = new CompletableFuture<>();
        armed.put(moment, caught);
        return Waits.forResult("a writer is " + moment, caught);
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
        return ForwardingSession.locks(locks);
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

    private void trip(Moment moment, StoredHead head) {
        CompletableFuture<StoredHead> caught = armed.remove(moment);
        if (caught != null) {
            caught.complete(head);
            release.acquireUninterruptibly();
        }
    }

    enum Moment {
        /** Its locks are held and its decisions made. */
        BEFORE_COMMIT,
        /** No caller has heard of the commit. */
        AFTER_COMMIT
    }

    private final class Wired extends ForwardingSession {
        Wired(Session real) {
            super(real);
        }

        @Override
        public Commit commit(Changes changes) {
            Optional<StoredHead> open = changes.heads().stream()
                    .filter(stored -> stored.version() > 1
                            && stored.head().nextTransition().isPresent())
                    .findFirst();
            open.ifPresent(head -> trip(Moment.BEFORE_COMMIT, head));
            Commit result = super.commit(changes);
            open.ifPresent(head -> trip(Moment.AFTER_COMMIT, head));
            return result;
        }
    }
}
