package dev.outcry.rules;

import dev.outcry.Units;

/**
 * A stake as a {@link Ranking} holds it.
 *
 * @param entry the bid's log entry, which settles ties
 */
record Contender(int paddle, long amount, long entry, Units units) {
    private static final Units SINGLE = new Units(1, false, 0);

    static Contender of(int paddle, Standing.Stake stake) {
        return new Contender(
                paddle, stake.amount(), stake.entry(), stake.units().orElse(SINGLE));
    }

    @Override
    public String toString() {
        return "Contender[paddle=" + paddle + "]";
    }
}
