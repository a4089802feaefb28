package dev.outcry.memory;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** A sorted set for each key, as a database's index on two columns would be. */
final class Index<K, V> {
    private final Map<K, NavigableSet<V>> sets = new HashMap<>();
    private final Comparator<? super V> order;

    Index(Comparator<? super V> order) {
        this.order = order;
    }

    void add(K key, V value) {
        sets.computeIfAbsent(key, unused -> new TreeSet<>(order)).add(value);
    }

    void remove(K key, V value) {
        sets.computeIfPresent(key, (unused, set) -> set.remove(value) && set.isEmpty() ? null : set);
    }

    NavigableSet<V> of(K key) {
        return requireNonNullElse(sets.get(key), new TreeSet<>(order));
    }

    /** Returns a copy of the values after a place. */
    List<V> page(K key, Optional<V> after, int limit) {
        return first(after.map(place -> of(key).tailSet(place, false)).orElseGet(() -> of(key)), limit);
    }

    /** Iterates, since a stream over a tail set would count all of it first. */
    static <V> List<V> first(Iterable<V> values, int limit) {
        List<V> page = new ArrayList<>();
        for (Iterator<V> rest = values.iterator(); rest.hasNext() && page.size() < limit; ) {
            page.add(rest.next());
        }
        return page;
    }
}
