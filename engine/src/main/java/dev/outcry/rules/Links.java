package dev.outcry.rules;

import dev.outcry.AuctionId;
import dev.outcry.EntryKind;
import dev.outcry.Outcome;
import dev.outcry.Reason;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Lots that close together. What moves one's time moves that of the others, so store their decisions in one commit or not
 * at all. A link lasts for the first round, and a lot that is cancelled leaves it.
 */
public final class Links {
    private Links() {}

    /** Returns the lots whose time is this one's, itself among them, or none. */
    public static List<AuctionId> groupOf(Head head) {
        return head.placement().isPresent() && head.isBeforeFirstClose()
                ? head.placement().get().linked()
                : List.of();
    }

    /** Returns the first lot of this one's group, if that is another. */
    public static Optional<AuctionId> firstOfGroup(Head head) {
        List<AuctionId> group = groupOf(head);
        return group.isEmpty() || group.get(0).equals(head.id()) ? Optional.empty() : Optional.of(group.get(0));
    }

    /** Returns what each of the others in a lot's group must do, in order, to keep up with its new entries. */
    public static List<Command> toFollow(Head before, List<LogEntry> entries) {
        List<Command> commands = new ArrayList<>();
        Board board = before.board();
        for (LogEntry entry : entries) {
            if (entry.round() == before.round().number()) {
                for (Command command : toFollow(board, entry)) {
                    commands.add(entry.audit()
                            .<Command>map(audit -> new Command.Signed(command, audit))
                            .orElse(command));
                }
            }
            board = entry.board();
        }
        return commands;
    }

    /** Extends a lot because one that is linked to it was. */
    static Decision extend(Draft draft, Instant end) {
        if (draft.isClosed()) {
            return draft.refuse(Reason.ENDED);
        }
        if (end.isAfter(draft.board().endsAt())) {
            draft.record(Fact.of(EntryKind.EXTENDED_BY_LINK), draft.board().endingAt(end));
        }
        return draft.done();
    }

    /** Returns whether new terms would still let a lot close with its group. */
    static boolean allow(Head head, Terms next) {
        Terms old = head.terms();
        return groupOf(head).isEmpty()
                || (Revisions.keepsSchedule(old, next)
                        && old.softClose().equals(next.softClose())
                        && next.buyNow().isEmpty());
    }

    private static List<Command> toFollow(Board before, LogEntry entry) {
        Instant end = entry.board().endsAt();
        if (entry.extendsEnd(before)) {
            return List.of(new Command.ExtendTo(end));
        }
        return switch (entry.kind()) {
            case STARTED -> List.of(new Command.Advance());
            case PAUSED -> List.of(new Command.Pause());
            // Each lot counts its own pause, and they differ if the store's clock was set back.
            case RESUMED -> List.of(new Command.Resume(), new Command.MoveEnd(end));
            case END_MOVED -> List.of(new Command.MoveEnd(end));
            case CLOSED ->
                entry.board().outcome().orElseThrow() == Outcome.CANCELLED
                        ? List.of()
                        : List.of(entry.audit().isPresent() ? new Command.EndNow() : new Command.Advance());
            default -> List.of();
        };
    }
}
