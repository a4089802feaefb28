package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Races.answerTo;

import dev.outcry.StoreException;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.HouseBuilder;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.Outbox;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.Stores;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;

/** A room's repository, with its commits and connections open to a test's interference. Thread-safe. */
final class Faults implements BidRepository {
    private final Saleroom room;
    private final AtomicReference<Runnable> afterReading = new AtomicReference<>(() -> {});
    private volatile BiFunction<Session, Changes, Commit> commits = Session::commit;
    private volatile Runnable beforeLocking = () -> {};
    private volatile boolean reachable = true;

    Faults(Saleroom room) {
        this.room = room;
    }

    /** Describes a house that suffers these faults. */
    HouseBuilder builder() {
        return AuctionHouse.builder(this).withoutCloser();
    }

    /** Has every commit go through a function, which gets the real session. */
    void onEveryCommit(BiFunction<Session, Changes, Commit> commit) {
        commits = commit;
    }

    void onNextCommit(BiFunction<Session, Changes, Commit> commit) {
        commits = (session, changes) -> {
            commits = Session::commit;
            return commit.apply(session, changes);
        };
    }

    void afterNextRead(Runnable step) {
        afterReading.set(step);
    }

    void setReachable(boolean isReachable) {
        reachable = isReachable;
    }

    /** Stops the house's writers before they lock or read anything, so that its commands queue up. */
    Stall stallBeforeLocking() {
        Stall stall = new Stall(new CompletableFuture<>(), new CompletableFuture<>());
        beforeLocking = () -> {
            stall.arrived().complete(true);
            stall.ended().join();
        };
        return stall;
    }

    @Override
    public void requireReady() {
        room.repository().requireReady();
    }

    @Override
    public Session open() {
        requireReachable();
        Session real = room.repository().open();
        return new ForwardingSession(real) {
            @Override
            public Snapshot read(ReadSet wanted) {
                Snapshot snapshot = real.read(wanted);
                afterReading.getAndSet(() -> {}).run();
                return snapshot;
            }

            @Override
            public Commit commit(Changes changes) {
                return commits.apply(real, changes);
            }
        };
    }

    @Override
    public LockProvider locks() {
        return (session, keys, wait) -> {
            beforeLocking.run();
            return ForwardingSession.locks(room.locks()).lock(session, keys, wait);
        };
    }

    @Override
    public Stores stores() {
        Stores real = room.repository().stores();
        InvocationHandler severable = (proxy, method, arguments) -> {
            requireReachable();
            return method.invoke(real.outbox(), arguments);
        };
        Outbox outbox = (Outbox)
                Proxy.newProxyInstance(Outbox.class.getClassLoader(), new Class<?>[] {Outbox.class}, severable);
        return new Stores(
                real.reader(),
                real.catalogue(),
                real.deadlines(),
                outbox,
                real.watchlists(),
                real.restrictions(),
                real.traces(),
                real.findings(),
                real.retention());
    }

    @Override
    public void close() {}

    private void requireReachable() {
        if (!reachable) {
            throw new StoreException("The store is unreachable", true);
        }
    }

    record Stall(CompletableFuture<Boolean> arrived, CompletableFuture<Boolean> ended) implements AutoCloseable {
        void awaitArrival() {
            answerTo(arrived);
        }

        @Override
        public void close() {
            ended.complete(true);
        }
    }
}
