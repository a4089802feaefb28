package dev.outcry;

/**
 * A sale that stands. A bidder who took from a clock at several prices has one for each.
 *
 * @param price the hammer price of each unit
 * @param settled whether the host has marked it as paid
 */
public record Award(UserId winner, Money price, int units, boolean settled) {
    /** Returns the price of all the units. */
    public Money total() {
        return price.times(units);
    }

    @Override
    public String toString() {
        return "Award[units=" + units + ", settled=" + settled + "]";
    }
}
