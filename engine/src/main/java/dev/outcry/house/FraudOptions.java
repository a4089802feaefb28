package dev.outcry.house;

import dev.outcry.check.Checks;
import dev.outcry.fraud.SecondOpinion;
import dev.outcry.fraud.Weights;
import dev.outcry.internal.fraud.Fingerprints;
import java.time.Duration;
import java.util.Optional;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** How a house looks for shill bidding. Start from {@link #defaults}, and give every house the same. Immutable. */
public final class FraudOptions {
    private static final int SHORTEST_SECRET = 16;

    final Weights weights;
    final Fingerprints fingerprints;
    final Optional<SecondOpinion> secondOpinion;
    final boolean automatic;
    final Duration pace;

    private FraudOptions(
            Weights weights,
            Fingerprints fingerprints,
            Optional<SecondOpinion> secondOpinion,
            boolean automatic,
            Duration pace) {
        this.weights = weights;
        this.fingerprints = fingerprints;
        this.secondOpinion = secondOpinion;
        this.automatic = automatic;
        this.pace = pace;
    }

    /** Returns automatic scoring under the default weights, with no secret. */
    public static FraudOptions defaults() {
        return new FraudOptions(
                Weights.defaults(),
                new Fingerprints(Optional.empty(), Duration.ofDays(30)),
                Optional.empty(),
                true,
                Duration.ofSeconds(1));
    }

    /**
     * Sets the key under which addresses and agents are hashed. Without one they are not stored. Hashes made under
     * different secrets never match.
     *
     * @param secret at least 16 random bytes, kept outside the database
     */
    public FraudOptions withSecret(byte[] secret) {
        Checks.require(
                Checks.present("secret", secret).length >= SHORTEST_SECRET, "secret must have at least 16 bytes");
        return hashing(Optional.of(new SecretKeySpec(secret, Fingerprints.ALGORITHM)), fingerprints.lifetime());
    }

    /** Sets how long a context is kept: 30 days. */
    public FraudOptions withContextLifetime(Duration lifetime) {
        return hashing(fingerprints.secret(), Checks.positiveSpan("lifetime", lifetime));
    }

    public FraudOptions withWeights(Weights chosen) {
        return new FraudOptions(Checks.present("weights", chosen), fingerprints, secondOpinion, automatic, pace);
    }

    public FraudOptions withSecondOpinion(SecondOpinion judge) {
        return new FraudOptions(weights, fingerprints, Optional.of(Checks.present("judge", judge)), automatic, pace);
    }

    /** Sets how long contexts and a busy auction's bids gather before they are stored and scored: 1 s, and at most 10. */
    public FraudOptions withPace(Duration rest) {
        Checks.require(
                Checks.setting("pace", rest).compareTo(Duration.ofSeconds(10)) <= 0, "pace must be at most 10 seconds");
        return new FraudOptions(weights, fingerprints, secondOpinion, automatic, rest);
    }

    /** Keeps contexts, but leaves scoring to other houses, or to the host's own calls of {@link Fraud#score}. */
    public FraudOptions onDemandOnly() {
        return new FraudOptions(weights, fingerprints, secondOpinion, false, pace);
    }

    private FraudOptions hashing(Optional<SecretKey> secret, Duration lifetime) {
        return new FraudOptions(weights, new Fingerprints(secret, lifetime), secondOpinion, automatic, pace);
    }
}
