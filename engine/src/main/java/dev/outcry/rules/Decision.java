package dev.outcry.rules;

import dev.outcry.Money;
import dev.outcry.Reason;
import java.util.List;
import java.util.Optional;

/** What the rules make of a command. */
public sealed interface Decision {
    /**
     * The command holds. Store the entries and the next state together, or neither.
     *
     * @param entries empty if the auction already was as the command asked
     */
    record Applied(AuctionState state, List<LogEntry> entries) implements Decision {
        public Applied {
            entries = List.copyOf(entries);
        }
    }

    /**
     * The command changes nothing.
     *
     * @param nextValid the amount that would have been accepted, if the amount was the trouble and there is one
     */
    record Refused(Reason reason, Optional<Money> nextValid) implements Decision {}
}
