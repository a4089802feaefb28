package dev.outcry.events;

import dev.outcry.ReserveState;
import dev.outcry.Status;
import dev.outcry.rules.Board;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads the events off a stretch of one auction's log. Hosts need not call it. */
public final class Chronicle {
    private static final Set<EventType> PUBLIC = EnumSet.of(
            EventType.CREATED,
            EventType.STARTED,
            EventType.BID_PLACED,
            EventType.OUTBID,
            EventType.RESERVE_MET,
            EventType.EXTENDED,
            EventType.PAUSED,
            EventType.RESUMED,
            EventType.END_MOVED,
            EventType.ENDING_SOON,
            EventType.TERMS_REVISED,
            EventType.CORRECTED,
            EventType.CLOSED,
            EventType.SOLD,
            EventType.SALE_VOIDED,
            EventType.RELISTED);

    private final Head head;
    private final List<LogEntry> entries;
    private final long afterSequence;

    /**
     * Takes the entries from {@link #firstEntryAfter} on, in any order, and will tell of the events after a sequence number.
     */
    public Chronicle(Head head, Collection<LogEntry> entries, long afterSequence) {
        this.head = head;
        this.entries = entries.stream()
                .sorted(Comparator.comparingLong(LogEntry::number))
                .toList();
        this.afterSequence = afterSequence;
    }

    /** Returns the first entry to read. It is one early, since an event is a difference from the entry before. */
    public static long firstEntryAfter(long sequence) {
        return LogEntry.entryOf(sequence + 1) - 1;
    }

    /** Returns the sequence number up to which these entries tell everything. */
    public long lastSequence() {
        return entries.isEmpty()
                ? afterSequence
                : Math.max(
                        afterSequence,
                        LogEntry.lastSequenceOf(entries.get(entries.size() - 1).number()));
    }

    /** Returns the paddles whose standings {@link #forOperator} needs. */
    public IntStream paddles() {
        return entries.stream()
                .flatMapToInt(
                        entry -> IntStream.concat(entry.fact().paddle().stream(), entry.board().leader().stream()));
    }

    public List<Event> forOperator(IntFunction<Standing> standings) {
        return happenings().stream()
                .map(happening -> happening.forOperator(head.terms(), standings))
                .toList();
    }

    public List<PublicEvent> forPublic() {
        return happenings().stream()
                .filter(happening ->
                        PUBLIC.contains(happening.type()) && happening.entry().isPublic(happening.before()))
                .map(happening -> happening.forPublic(head))
                .toList();
    }

    private List<Happening> happenings() {
        List<Happening> happenings = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            LogEntry entry = entries.get(i);
            Board before = entries.get(Math.max(0, i - 1)).board();
            long sequence = LogEntry.lastSequenceOf(entry.number() - 1);
            for (EventType type : typesOf(before, entry)) {
                if (++sequence > afterSequence) {
                    happenings.add(new Happening(type, sequence, before, entry));
                }
            }
        }
        return happenings;
    }

    /** Hosts store sequence numbers, so a new kind of event may only ever be added at the end of an entry's list. */
    private static List<EventType> typesOf(Board before, LogEntry entry) {
        List<EventType> types = new ArrayList<>(4);
        switch (entry.kind()) {
            case MAXIMUM_BID, EXACT_BID, SEALED_BID, BUY_NOW -> types.add(EventType.BID_PLACED);
            case BID_RESTATED, INVITED, INVITATION_WITHDRAWN, DEPOSIT_PAID, USER_ERASED -> {
                return List.of();
            }
            default -> types.add(EventType.valueOf(entry.kind().name()));
        }
        Board after = entry.board();
        if (entry.kind().isBid()
                && before.lead().isPresent()
                && !before.leader().equals(after.leader())) {
            types.add(EventType.OUTBID);
        }
        if (after.status() != Status.CLOSED
                && before.reserve() == ReserveState.NOT_MET
                && after.reserve() == ReserveState.MET) {
            types.add(EventType.RESERVE_MET);
        }
        if (entry.extendsEnd(before)) {
            types.add(EventType.EXTENDED);
        }
        return types;
    }
}
