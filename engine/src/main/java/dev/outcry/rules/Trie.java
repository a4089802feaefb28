package dev.outcry.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An immutable hash map whose copies share their structure, so that a bid changes one standing without copying the
 * rest. The JDK has none, and the engine takes no dependency.
 */
final class Trie<K, V> {
    private static final int BITS = 4;
    private static final int WIDTH = 1 << BITS;
    private static final int BUCKET_SIZE = 4;

    private final Node<K, V> root;

    Trie() {
        this(new Bucket<>(List.of()));
    }

    private Trie(Node<K, V> root) {
        this.root = root;
    }

    Optional<V> get(K key) {
        return root.get(key, 0);
    }

    Trie<K, V> with(K key, V value) {
        return new Trie<>(root.with(Map.entry(key, value), 0));
    }

    private static int slot(Object key, int shift) {
        return (key.hashCode() >>> shift) & (WIDTH - 1);
    }

    private sealed interface Node<K, V> {
        Optional<V> get(K key, int shift);

        Node<K, V> with(Map.Entry<K, V> entry, int shift);
    }

    private record Branch<K, V>(List<Node<K, V>> children) implements Node<K, V> {
        @Override
        public Optional<V> get(K key, int shift) {
            return children.get(slot(key, shift)).get(key, shift + BITS);
        }

        @Override
        public Node<K, V> with(Map.Entry<K, V> entry, int shift) {
            int slot = slot(entry.getKey(), shift);
            List<Node<K, V>> copy = new ArrayList<>(children);
            copy.set(slot, children.get(slot).with(entry, shift + BITS));
            return new Branch<>(copy);
        }
    }

    private record Bucket<K, V>(List<Map.Entry<K, V>> entries) implements Node<K, V> {
        @Override
        public Optional<V> get(K key, int shift) {
            for (Map.Entry<K, V> entry : entries) {
                if (entry.getKey().equals(key)) {
                    return Optional.of(entry.getValue());
                }
            }
            return Optional.empty();
        }

        @Override
        public Node<K, V> with(Map.Entry<K, V> entry, int shift) {
            List<Map.Entry<K, V>> copy = new ArrayList<>(entries.size() + 1);
            for (Map.Entry<K, V> other : entries) {
                if (!other.getKey().equals(entry.getKey())) {
                    copy.add(other);
                }
            }
            copy.add(entry);
            if (copy.size() <= BUCKET_SIZE || shift >= Integer.SIZE) {
                return new Bucket<>(copy);
            }
            Node<K, V> branch = new Branch<>(Collections.nCopies(WIDTH, new Bucket<>(List.of())));
            for (Map.Entry<K, V> moved : copy) {
                branch = branch.with(moved, shift);
            }
            return branch;
        }
    }
}
