package dev.outcry.rules;

import java.util.OptionalLong;

/**
 * Who leads, and at what price.
 *
 * @param maximum how far the leader will go; for an exact bid, the price
 * @param runnerUp the best amount that has lost
 */
public record Lead(int paddle, long price, long maximum, OptionalLong runnerUp) {
    static Lead outright(int paddle, long price) {
        return new Lead(paddle, price, price, OptionalLong.empty());
    }

    Lead at(long newPrice) {
        return new Lead(paddle, newPrice, maximum, runnerUp);
    }

    Lead upTo(long newMaximum) {
        return new Lead(paddle, price, newMaximum, runnerUp);
    }

    @Override
    public String toString() {
        return "Lead[paddle=" + paddle + ", price=" + price + "]";
    }
}
