package dev.outcry;

import dev.outcry.check.Checks;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Optional;

/**
 * What the host knows of where a user acts from. The address and the agent are only ever stored as hashes keyed with
 * the host's secret, and not at all without one.
 *
 * @param agent a user agent or, better, the host's own id for the device
 * @param accountAge how long the user has had their account
 */
public record BidContext(Optional<InetAddress> address, Optional<String> agent, Optional<Duration> accountAge) {
    public BidContext {
        Checks.present("address", address);
        Checks.present("agent", agent);
        Checks.require(
                Checks.present("accountAge", accountAge)
                        .filter(Duration::isNegative)
                        .isEmpty(),
                "accountAge must not be negative");
    }

    /** Returns a context that says nothing yet. */
    public static BidContext empty() {
        return new BidContext(Optional.empty(), Optional.empty(), Optional.empty());
    }

    public BidContext withAddress(InetAddress value) {
        return new BidContext(Optional.of(Checks.present("address", value)), agent, accountAge);
    }

    public BidContext withAgent(String value) {
        return new BidContext(address, Optional.of(Checks.present("agent", value)), accountAge);
    }

    public BidContext withAccountAge(Duration value) {
        return new BidContext(address, agent, Optional.of(Checks.present("accountAge", value)));
    }

    @Override
    public String toString() {
        return "BidContext[hidden]";
    }
}
