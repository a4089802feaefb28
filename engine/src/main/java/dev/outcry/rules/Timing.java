package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Reason;
import dev.outcry.SoftClose;
import dev.outcry.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Everything that moves the end: soft close, a pause, an operator. */
final class Timing {
    private Timing() {}

    /** Returns the board with its end extended, if it is late enough and the cap allows. */
    static Board softClose(Draft draft, Board board) {
        if (draft.terms().softClose().isEmpty()) {
            return board;
        }
        SoftClose rule = draft.terms().softClose().get();
        Head.Round round = draft.head().round();
        Instant now = round.pausedAt().orElse(draft.now());
        if (now.plus(rule.window()).isBefore(board.endsAt())
                || round.extensions() >= rule.cap().orElse(Integer.MAX_VALUE)) {
            return board;
        }
        Instant end = (rule.countedFrom() == SoftClose.CountedFrom.END ? board.endsAt() : now).plus(rule.extension());
        return end.isAfter(board.endsAt()) ? board.endingAt(end) : board;
    }

    static Decision pause(Draft draft) {
        Optional<Reason> notLive = draft.whyNotLive();
        if (notLive.isPresent()) {
            return notLive.get() == Reason.PAUSED ? draft.done() : draft.refuse(notLive.get());
        }
        draft.record(Fact.of(EntryKind.PAUSED), draft.board().in(Status.PAUSED));
        return draft.done();
    }

    static Decision resume(Draft draft) {
        Optional<Instant> pausedAt = draft.head().round().pausedAt();
        if (pausedAt.isEmpty()) {
            return draft.whyNotLive().map(draft::refuse).orElseGet(draft::done);
        }
        Instant end = draft.board().endsAt().plus(Duration.between(pausedAt.get(), draft.now()));
        draft.record(Fact.of(EntryKind.RESUMED), draft.board().in(Status.LIVE).endingAt(end));
        return draft.done();
    }

    static Decision moveEnd(Draft draft, Instant end) {
        if (draft.isClosed()) {
            return draft.refuse(Reason.ENDED);
        }
        if (end.equals(draft.board().endsAt())) {
            return draft.done();
        }
        if (!leavesTimeToBid(draft, draft.head().round().startsAt(), end)) {
            return draft.refuse(Reason.END_TOO_EARLY);
        }
        draft.record(Fact.of(EntryKind.END_MOVED), draft.board().endingAt(end));
        return draft.done();
    }

    static boolean leavesTimeToBid(Draft draft, Instant start, Instant end) {
        return end.isAfter(start) && end.isAfter(draft.now());
    }
}
