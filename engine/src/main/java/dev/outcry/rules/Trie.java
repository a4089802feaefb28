package dev.outcry.rules;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable hash map whose copies share their structure, so that a bid changes one standing without copying the
 * rest. The JDK has none, and the engine takes no dependency.
 */
final class Trie<K, V> {
    private static final int BITS = 4;
    private static final int WIDTH = 1 << BITS;

    private final @Nullable Node<K, V> root;

    Trie() {
        this(null);
    }

    private Trie(@Nullable Node<K, V> root) {
        this.root = root;
    }

    Optional<V> get(K key) {
        int hash = key.hashCode();
        Node<K, V> node = root;
        for (int shift = 0; node instanceof Branch<K, V> branch; shift += BITS) {
            node = branch.children[slot(hash, shift)];
        }
        for (Leaf<K, V> leaf = (Leaf<K, V>) node; leaf != null; leaf = leaf.twin()) {
            if (leaf.key().equals(key)) {
                return Optional.of(leaf.value());
            }
        }
        return Optional.empty();
    }

    Trie<K, V> with(K key, V value) {
        return new Trie<>(put(root, new Leaf<>(key.hashCode(), key, value, null), 0));
    }

    private static <K, V> Node<K, V> put(@Nullable Node<K, V> node, Leaf<K, V> added, int shift) {
        if (node == null) {
            return added;
        }
        if (node instanceof Leaf<K, V> leaf && leaf.hash() == added.hash()) {
            return added.replacingIn(leaf);
        }
        Branch<K, V> copy = node instanceof Branch<K, V> branch
                ? new Branch<>(branch.children.clone())
                : Branch.above((Leaf<K, V>) node, shift);
        int slot = slot(added.hash(), shift);
        copy.children[slot] = put(copy.children[slot], added, shift + BITS);
        return copy;
    }

    private static int slot(int hash, int shift) {
        return (hash >>> shift) & (WIDTH - 1);
    }

    private sealed interface Node<K, V> {}

    /** Its children are written only before it is shared. */
    private static final class Branch<K, V> implements Node<K, V> {
        private final @Nullable Node<K, V>[] children;

        Branch(@Nullable Node<K, V>[] children) {
            this.children = children;
        }

        @SuppressWarnings("unchecked")
        static <K, V> Branch<K, V> above(Leaf<K, V> leaf, int shift) {
            Branch<K, V> branch = new Branch<>((Node<K, V>[]) new Node<?, ?>[WIDTH]);
            branch.children[slot(leaf.hash(), shift)] = leaf;
            return branch;
        }
    }

    /** One key's value, and the next leaf whose key has the very same hash. */
    private record Leaf<K, V>(
            int hash, K key, V value, @Nullable Leaf<K, V> twin) implements Node<K, V> {
        Leaf<K, V> replacingIn(Leaf<K, V> twins) {
            Leaf<K, V> chain = this;
            for (Leaf<K, V> other = twins; other != null; other = other.twin) {
                if (!other.key.equals(key)) {
                    chain = new Leaf<>(hash, other.key, other.value, chain);
                }
            }
            return chain;
        }
    }
}
