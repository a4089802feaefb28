package dev.outcry.internal.write;

import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Changes;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Reader;
import dev.outcry.spi.Session;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Finds out what became of a commit whose answer was lost. */
final class Inquest {
    enum Finding {
        STORED,
        /** It is not stored, and now never can be. */
        DEAD,
        /** It is not stored so far. It only made new auctions, so there was no version to fence it with. */
        MISSING,
        /** The store could not be reached in time. */
        OPEN
    }

    private static final long RETRY_NANOS = Duration.ofMillis(50).toNanos();

    private Inquest() {}

    static Finding hold(BidRepository repository, Changes changes, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (true) {
            try {
                return examine(repository, changes);
            } catch (RuntimeException unreachable) {
                if (System.nanoTime() - deadline >= 0) {
                    WritePath.LOG.log(Level.WARNING, "The outcome of a commit could not be settled", unreachable);
                    return Finding.OPEN;
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }

    private static Finding examine(BidRepository repository, Changes changes) {
        // The commit may still be on its way. It is atomic, so fencing any one of its auctions stops all of it.
        Optional<StoredHead> existing =
                changes.heads().stream().filter(head -> head.version() > 1).findFirst();
        existing.ifPresent(head -> {
            try (Session session = repository.open()) {
                session.fence(head.id(), head.version() - 1);
            }
        });
        if (isStored(repository.stores().reader(), changes)) {
            return Finding.STORED;
        }
        return existing.isPresent() ? Finding.DEAD : Finding.MISSING;
    }

    /** The log never changes, and a paddle keeps its user, so together they show whose commit it was. */
    private static boolean isStored(Reader reader, Changes changes) {
        ReadSet wanted = new ReadSet();
        changes.entries().stream()
                .collect(Collectors.groupingBy(LogEntry::auction, Collectors.summarizingLong(LogEntry::number)))
                .forEach((auction, numbers) -> wanted.withRange(auction, numbers.getMin(), numbers.getMax()));
        changes.standings()
                .forEach(standing -> wanted.paddles().add(new ReadSet.Paddle(standing.auction(), standing.paddle())));
        Snapshot stored = reader.read(wanted);
        return !changes.entries().isEmpty()
                && new HashSet<>(stored.entries()).containsAll(changes.entries())
                && holders(stored.standings()).equals(holders(changes.standings()));
    }

    private static Set<List<Object>> holders(List<Standing> standings) {
        return standings.stream()
                .map(standing -> List.<Object>of(standing.auction(), standing.paddle(), standing.user()))
                .collect(Collectors.toSet());
    }
}
