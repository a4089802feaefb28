package dev.outcry.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * Some units at one price.
 *
 * @param price of each unit
 */
public record Portion(int units, long price) {
    static int unitsIn(List<Portion> portions) {
        return portions.stream().mapToInt(Portion::units).sum();
    }

    long cost() {
        return units * price;
    }

    /** Returns the portions with this one at their end, joined to the last if that has the same price. */
    List<Portion> addedTo(List<Portion> earlier) {
        List<Portion> all = new ArrayList<>(earlier);
        int last = all.size() - 1;
        if (last >= 0 && all.get(last).price == price) {
            all.set(last, new Portion(all.get(last).units + units, price));
        } else {
            all.add(this);
        }
        return all;
    }

    @Override
    public String toString() {
        return "Portion[hidden]";
    }
}
