package dev.outcry.memory;

import static java.util.Objects.requireNonNull;

import dev.outcry.UserId;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Holding;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.StoredHead;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rows of one auction. */
final class MemoryAuction {
    final List<Standing> standings = new ArrayList<>();
    final Map<UserId, Standing> seats = new HashMap<>();
    final List<LogEntry> log = new ArrayList<>();
    final Map<ReadSet.Request, LogEntry> requests = new HashMap<>();
    final Map<Long, Delivery> deliveries = new HashMap<>();
    StoredHead stored;

    MemoryAuction(StoredHead stored) {
        this.stored = stored;
    }

    Head head() {
        return stored.head();
    }

    Optional<Standing> standing(int paddle) {
        return paddle <= standings.size() ? Optional.of(standings.get(paddle - 1)) : Optional.empty();
    }

    Holding holding(UserId user) {
        return new Holding(head(), requireNonNull(seats.get(user)));
    }

    List<LogEntry> entries(ReadSet.Range range) {
        long from = Math.max(range.first(), 1) - 1;
        long to = Math.min(range.last(), log.size());
        return from < to ? log.subList((int) from, (int) to) : List.of();
    }

    List<Standing> standingsNamedIn(ReadSet.Range range) {
        return entries(range).stream()
                .flatMapToInt(entry -> entry.fact().paddle().stream())
                .mapToObj(paddle -> standings.get(paddle - 1))
                .toList();
    }

    /** Stores a standing. New paddles must come in order. */
    void put(Standing standing) {
        if (standing.paddle() > standings.size()) {
            standings.add(standing);
        } else {
            seats.remove(standings.set(standing.paddle() - 1, standing).user());
        }
        seats.put(standing.user(), standing);
    }

    void append(LogEntry entry) {
        log.add(entry);
        ReadSet.Request.of(entry).ifPresent(request -> requests.put(request, entry));
    }
}
