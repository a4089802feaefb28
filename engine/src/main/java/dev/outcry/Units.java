package dev.outcry;

/**
 * How many units a bid is for, and how many it has.
 *
 * @param allOrNothing whether it refuses a part of what it asks for
 * @param held from none to all that it asks for; none while sealed
 */
public record Units(int asked, boolean allOrNothing, int held) {
    /** Returns units that are all in hand. */
    public static Units holding(int units) {
        return new Units(units, false, units);
    }

    /** Returns the fewest units that the bid would take. */
    public int least() {
        return allOrNothing ? asked : 1;
    }

    /** Returns how many units the bid takes when so many are left. */
    public int shareOf(int left) {
        return left < least() ? 0 : Math.min(asked, left);
    }

    @Override
    public String toString() {
        return "Units[hidden]";
    }
}
