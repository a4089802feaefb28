package dev.outcry;

import java.util.List;
import java.util.Optional;

/**
 * One page of a longer list. A page costs the same wherever it lies in the list.
 *
 * @param next what to ask for to go on; empty on the last page
 */
public record Page<T>(List<T> items, Optional<Paging> next) {
    public Page {
        items = List.copyOf(items);
    }
}
