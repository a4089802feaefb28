package dev.outcry.internal.write;

import dev.outcry.OutcomeUnknownException;
import dev.outcry.spi.Commit;
import java.util.List;
import java.util.Optional;

/** Decides, from how an attempt ended, which of its tasks are answered and how the rest are tried again. */
record Triage(Batch batch, Attempt attempt, Commit result) {

    /** Leaves those of a lane's tasks decided that are to be answered, and returns where the lane goes next. */
    Lanes.Next sort(Lane lane) {
        List<Pending<?>> tasks = batch.tasksOf(lane);
        Optional<Lanes.Next> leftOut = batch.leftOut(lane);
        if (leftOut.isPresent()) {
            return leftOut.get();
        }
        if (result instanceof Commit.Unknown) {
            tasks.forEach(pending ->
                    pending.failWith(new OutcomeUnknownException(pending.task().auction())));
            return Lanes.Next.READY;
        }
        if (!(result instanceof Commit.Committed)) {
            tasks.forEach(Pending::forget);
            return split(lane, tasks);
        }
        if (!tasks.isEmpty() && tasks.stream().noneMatch(Pending::isDecided)) {
            // Each of them waits for a limit that somebody else holds.
            return Lanes.Next.BACK_OFF;
        }
        lane.succeeded();
        return attempt.takesTurns() ? Lanes.Next.CONTENDED : Lanes.Next.READY;
    }

    /** Halves a batch that did not go through, by auction and then by task, until the trouble stands alone. */
    private Lanes.Next split(Lane lane, List<Pending<?>> tasks) {
        if (result instanceof Commit.Failed failed && failed.cause().isTemporary()) {
            return Lanes.Next.BACK_OFF;
        }
        lane.lookUpRequests();
        if (attempt.changes().premises().isPresent()) {
            // The read that was spared will tell what is wrong.
            return Lanes.Next.READY;
        }
        lane.halveLanes(batch.involved());
        if (batch.involved() > 1) {
            return Lanes.Next.READY;
        }
        if (!(result instanceof Commit.Failed failed)) {
            return Lanes.Next.BACK_OFF;
        }
        if (tasks.size() == 1) {
            tasks.get(0).failWith(failed.cause());
            lane.succeeded();
        } else {
            lane.halveTasks(tasks.size());
        }
        return Lanes.Next.READY;
    }
}
