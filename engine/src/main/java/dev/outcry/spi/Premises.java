package dev.outcry.spi;

import dev.outcry.UserId;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * What a batch took for granted instead of reading it. The commit checks all of it, so a wrong premise costs a retry and
 * never decides a bid.
 *
 * @param heads each is stored just so
 * @param unrestricted none of these users has a restriction
 * @param subscribers the ids of all subscribers
 * @param from the store's clock has reached this time
 * @param until and has not reached this one
 */
public record Premises(
        List<StoredHead> heads, Set<UserId> unrestricted, Set<Long> subscribers, Instant from, Instant until) {
    public boolean holdAt(Instant time) {
        return !time.isBefore(from) && time.isBefore(until);
    }

    @Override
    public String toString() {
        return "Premises[" + heads.size() + " heads, until " + until + "]";
    }
}
