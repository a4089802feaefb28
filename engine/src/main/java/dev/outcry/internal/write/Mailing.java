package dev.outcry.internal.write;

import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Subscriber;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The work that one auction's part of a commit queues for the subscribers.
 *
 * @param enrolled the subscribers from the beginning who then have the auction's past
 */
record Mailing(List<Delivery> deliveries, Set<Long> enrolled) {
    /**
     * Queues the entries since the stored head, and the earlier ones for a subscriber from the beginning who lacks them.
     *
     * @param quietEntries how many of the new entries nobody is told of
     */
    static Mailing of(Optional<StoredHead> stored, Head head, long quietEntries, Reading reading) {
        Mailing mailing = new Mailing(new ArrayList<>(), new HashSet<>());
        Set<Long> enrolled = stored.map(StoredHead::enrolled).orElse(Set.of());
        long storedEntries = stored.isPresent() ? stored.get().head().tip().entry() : 0;
        long last = head.tip().entry();
        for (Subscriber subscriber : reading.subscribers()) {
            boolean wantsPast = subscriber.fromBeginning() && !enrolled.contains(subscriber.id());
            long known = (wantsPast ? 0 : storedEntries) + quietEntries;
            if (known < last) {
                mailing.deliveries.add(Delivery.fresh(
                        subscriber.id(),
                        head.id(),
                        LogEntry.lastSequenceOf(known) + 1,
                        LogEntry.lastSequenceOf(last),
                        reading.now()));
            }
            if (subscriber.fromBeginning()) {
                mailing.enrolled.add(subscriber.id());
            }
        }
        return mailing;
    }
}
