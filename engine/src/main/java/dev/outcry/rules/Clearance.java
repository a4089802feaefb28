package dev.outcry.rules;

import dev.outcry.Reason;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What the world outside an auction says of a bidder: their account, their limit and the host's guards.
 *
 * @param bar why they may not bid at all
 * @param headroom what their limit leaves for this auction, if they have one
 */
public record Clearance(Optional<Reason> bar, OptionalLong headroom) {
    /** Nothing stands in the bidder's way. */
    public static final Clearance FREE = new Clearance(Optional.empty(), OptionalLong.empty());

    boolean covers(long amount) {
        return amount <= headroom.orElse(Long.MAX_VALUE);
    }

    @Override
    public String toString() {
        return "Clearance[" + bar + "]";
    }
}
