package dev.outcry;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the host has put on one bidder, and what they stand to pay. It is for operators.
 *
 * @param blockedBy the sellers who have blocked them
 * @param limits at most one for each currency
 * @param exposure in major units, for each currency in which it is not zero
 */
public record Account(
        boolean blocked,
        boolean onHold,
        Set<UserId> blockedBy,
        List<Money> limits,
        Map<Currency, BigDecimal> exposure) {
    public Account {
        blockedBy = Set.copyOf(blockedBy);
        limits = List.copyOf(limits);
        exposure = Map.copyOf(exposure);
    }

    @Override
    public String toString() {
        return "Account[blocked=" + blocked + ", onHold=" + onHold + "]";
    }
}
