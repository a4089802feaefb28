package dev.outcry.testkit.contract;

import dev.outcry.AuctionId;
import dev.outcry.spi.Changes;
import dev.outcry.spi.Commit;
import dev.outcry.spi.LockProvider;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import java.time.Instant;
import java.util.Optional;

/** A session that passes every call on. A test overrides what it wants to watch or break. */
public class ForwardingSession implements Session {
    private final Session real;

    public ForwardingSession(Session real) {
        this.real = real;
    }

    /** Returns locks for such sessions, given those for the sessions behind them. */
    public static LockProvider locks(LockProvider real) {
        return (session, keys, wait) -> real.lock(((ForwardingSession) session).real, keys, wait);
    }

    @Override
    public Snapshot read(ReadSet wanted) {
        return real.read(wanted);
    }

    @Override
    public Optional<Instant> estimateTime() {
        return real.estimateTime();
    }

    @Override
    public Commit commit(Changes changes) {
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
