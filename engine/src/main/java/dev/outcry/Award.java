package dev.outcry;

/**
 * A sale that stands.
 *
 * @param price the hammer price
 * @param settled whether the host has marked it as paid
 */
public record Award(UserId winner, Money price, boolean settled) {
    @Override
    public String toString() {
        return "Award[price=" + price + ", settled=" + settled + "]";
    }
}
