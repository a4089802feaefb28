package dev.outcry.events;

import dev.outcry.EntryKind;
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
import org.jspecify.annotations.Nullable;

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
            EventType.BIDS_DECLINED,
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
        EventType own = typeOf(entry.kind());
        if (own == null) {
            return List.of();
        }
        List<EventType> types = new ArrayList<>(4);
        types.add(own);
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
        if (entry.extendsEnd(before) && own != EventType.EXTENDED) {
            types.add(EventType.EXTENDED);
        }
        return types;
    }

    /** Returns the event that an entry is in itself, if it is one. */
    private static @Nullable EventType typeOf(EntryKind kind) {
        return switch (kind) {
            case MAXIMUM_BID, EXACT_BID, SEALED_BID, BUY_NOW, RANKED_BID, TAKE -> EventType.BID_PLACED;
            case UNITS_LOST -> EventType.OUTBID;
            case CREATED -> EventType.CREATED;
            case STARTED -> EventType.STARTED;
            case UNITS_REGAINED -> EventType.UNITS_REGAINED;
            case MAXIMUM_LOWERED -> EventType.MAXIMUM_LOWERED;
            case BID_RETRACTED -> EventType.BID_RETRACTED;
            case BID_VOIDED -> EventType.BID_VOIDED;
            case BIDDER_REMOVED -> EventType.BIDDER_REMOVED;
            case CORRECTED -> EventType.CORRECTED;
            case PAUSED -> EventType.PAUSED;
            case RESUMED -> EventType.RESUMED;
            case END_MOVED -> EventType.END_MOVED;
            case EXTENDED_BY_LINK -> EventType.EXTENDED;
            case ENDING_SOON -> EventType.ENDING_SOON;
            case TERMS_REVISED -> EventType.TERMS_REVISED;
            case RESERVE_LOWERED -> EventType.RESERVE_LOWERED;
            case CLOSED -> EventType.CLOSED;
            case SOLD -> EventType.SOLD;
            case SALE_SETTLED -> EventType.SALE_SETTLED;
            case SALE_VOIDED -> EventType.SALE_VOIDED;
            case BIDS_DECLINED -> EventType.BIDS_DECLINED;
            case OFFER_MADE -> EventType.OFFER_MADE;
            case OFFER_ACCEPTED -> EventType.OFFER_ACCEPTED;
            case OFFER_DECLINED -> EventType.OFFER_DECLINED;
            case OFFER_EXPIRED -> EventType.OFFER_EXPIRED;
            case RELISTED -> EventType.RELISTED;
            case RELIST_CANCELLED -> EventType.RELIST_CANCELLED;
            case DEPOSIT_APPLIED -> EventType.DEPOSIT_APPLIED;
            case DEPOSIT_REFUNDED -> EventType.DEPOSIT_REFUNDED;
            case BID_RESTATED, TAKE_RESTATED, INVITED, INVITATION_WITHDRAWN, DEPOSIT_PAID, USER_ERASED -> null;
        };
    }
}
