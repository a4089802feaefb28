package dev.outcry.internal.write;

import static java.util.Objects.requireNonNull;

import dev.outcry.BidResult;
import dev.outcry.OutcomeUnknownException;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A task from its arrival to its answer. Only the thread that has taken it from its lane touches it. */
final class Pending<R> {
    private final Task<R> task;
    private final long deadline;
    private final CompletableFuture<R> future = new CompletableFuture<>();
    private @Nullable R answer;
    private @Nullable RuntimeException failure;
    private final List<R> doubted = new ArrayList<>(0);
    private boolean inDoubt;

    Pending(Task<R> task, long deadline) {
        this.task = task;
        this.deadline = deadline;
    }

    Task<R> task() {
        return task;
    }

    CompletableFuture<R> future() {
        return future;
    }

    boolean isOverdue(long now) {
        return now - deadline >= 0;
    }

    /** Works out a provisional answer, in place of any earlier one. */
    void decide(Lot lot) {
        forget();
        try {
            Optional<UserId> user = task.user();
            if (user.isEmpty() || lot.knows(user.get())) {
                answer = task.decide(lot).orElse(null);
            }
        } catch (RuntimeException fault) {
            failure = fault;
        }
    }

    void forget() {
        answer = null;
        failure = null;
    }

    void failWith(RuntimeException fault) {
        failure = fault;
    }

    boolean isDecided() {
        return answer != null || failure != null;
    }

    boolean isAcceptedBid() {
        return answer instanceof BidResult.Accepted;
    }

    /** Notes that an earlier attempt may yet be stored, so that this task can no longer be called not applied. */
    void markInDoubt() {
        inDoubt = true;
        if (answer != null) {
            doubted.add(answer);
        }
    }

    /** Gives the provisional answer for good. */
    void answer() {
        if (failure != null) {
            future.completeExceptionally(failure);
        } else {
            R last = requireNonNull(answer);
            for (R earlier : doubted) {
                last = task.reconcile(earlier, last);
            }
            future.complete(last);
        }
    }

    void giveUp(Instant now) {
        if (inDoubt) {
            future.completeExceptionally(new OutcomeUnknownException(task.auction()));
        } else {
            future.complete(task.busy(now));
        }
    }
}
