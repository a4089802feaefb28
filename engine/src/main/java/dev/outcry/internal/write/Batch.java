package dev.outcry.internal.write;

import dev.outcry.rules.Head;
import dev.outcry.rules.Links;
import dev.outcry.spi.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The lanes that one thread has in hand, their tasks, and which of them it has had to leave out. */
final class Batch {
    private final Lanes queue;
    private final List<Lane> lanes;
    private final Map<Lane, Lanes.Next> leftOut = new HashMap<>();
    private Map<Lane, List<Pending<?>>> tasks = Map.of();

    Batch(Lanes queue, List<Lane> lanes) {
        this.queue = queue;
        this.lanes = lanes;
    }

    List<Lane> lanes() {
        return lanes;
    }

    NavigableSet<Key> keys() {
        NavigableSet<Key> keys = new TreeSet<>();
        lanes.forEach(lane -> keys.add(lane.key));
        return keys;
    }

    /** Takes the tasks out of their lanes, unless that is done. */
    void takeTasks() {
        if (tasks.isEmpty()) {
            tasks = queue.drain(lanes);
        }
    }

    List<Pending<?>> tasksOf(Lane lane) {
        return tasks.getOrDefault(lane, List.of());
    }

    /** Visits the lanes that take part. */
    void forEachLane(BiConsumer<Lane, List<Pending<?>>> visit) {
        tasks.forEach((lane, own) -> {
            if (!leftOut.containsKey(lane)) {
                visit.accept(lane, own);
            }
        });
    }

    boolean everyTask(Predicate<Pending<?>> test) {
        return lanes.stream()
                .allMatch(lane ->
                        leftOut.containsKey(lane) || tasksOf(lane).stream().allMatch(test));
    }

    boolean looksUpRequests() {
        return lanes.stream().anyMatch(Lane::looksUpRequests);
    }

    /** Leaves out a lane whose lock somebody else holds. */
    void noteContended(Lane lane) {
        leftOut.putIfAbsent(lane, Lanes.Next.CONTENDED);
    }

    /**
     * Leaves out every lane, after a wait for a lock that got nothing. The next try is a writer's, since only a read can tell a
     * row that is held from one that is gone.
     */
    void noteWaitedInVain() {
        lanes.forEach(lane -> leftOut.put(lane, Lanes.Next.BACK_OFF));
    }

    /** Leaves out the lane of a linked lot, to join that of its group: linked lots share the lane and the lock of the first. */
    void noteLinks(Lane lane, Head head) {
        Links.firstOfGroup(head).ifPresent(first -> {
            lane.join(first);
            leftOut.put(lane, Lanes.Next.READY);
        });
    }

    /** Leaves out a lane that would hold up the others, to go in a batch of its own. */
    void noteHeavy(Lane lane) {
        if (lanes.size() > 1) {
            lane.goAlone();
            tasksOf(lane).forEach(Pending::forget);
            leftOut.put(lane, Lanes.Next.READY);
        }
    }

    /** Returns where a lane goes next, if it was left out. */
    Optional<Lanes.Next> leftOut(Lane lane) {
        return Optional.ofNullable(leftOut.get(lane));
    }

    /** Returns how many lanes take part. */
    int involved() {
        return lanes.size() - leftOut.size();
    }
}
