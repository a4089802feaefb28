package dev.outcry.internal.write;

import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.StoredHead;
import java.util.Optional;

/**
 * The entries that other houses may have added since a memory of every standing. Reading the standings that they name brings
 * the memory up to date. It ends after as many entries as there are standings, since reading all of those is then cheaper.
 */
record Gap(Memory memory) {

    static Optional<Gap> after(Memory memory) {
        return memory.state().holdsEveryStanding() && memory.state().head().paddles() > 0
                ? Optional.of(new Gap(memory))
                : Optional.empty();
    }

    ReadSet.Range range() {
        Head head = memory.state().head();
        return new ReadSet.Range(head.id(), head.tip().entry() + 1, head.tip().entry() + head.paddles());
    }

    /** Returns the place of the last entry that the memory knows, which shows that the log is still the same. */
    ReadSet.Range edge() {
        Head head = memory.state().head();
        return new ReadSet.Range(head.id(), head.tip().entry(), head.tip().entry());
    }

    void askFor(ReadSet wanted) {
        wanted.ranges().add(edge());
        wanted.namedStandings().add(range());
    }

    /** Returns whether the gap holds every entry up to a later head. */
    boolean reaches(StoredHead later) {
        return later.incarnation() == memory.stored().incarnation()
                && later.head().tip().entry() <= range().last();
    }

    /** Returns whether the entry that is now stored at the {@link #edge} is the one that the memory ends with. */
    boolean follows(LogEntry entry) {
        Head head = memory.state().head();
        return entry.at().equals(head.tip().at()) && entry.board().equals(head.board());
    }
}
