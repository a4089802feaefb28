package dev.outcry.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class TriePropertiesTest {
    /** A key whose hash keeps only some bits, so that hashes collide wholly, or in all but their last levels. */
    private record Key(int id, int mask) {
        @Override
        public int hashCode() {
            return (id * 0x9E3779B9) & mask;
        }
    }

    @Provide
    Arbitrary<Integer> masks() {
        return Arbitraries.of(0, 1, 0xF, 0x8000_0000, 0xF000_0000, -1);
    }

    @Property(seed = "21", tries = 200)
    void everyVersionKeepsAgreeingWithACopyOfAHashMap(
            @ForAll("masks") int mask, @ForAll @Size(max = 120) List<@IntRange(max = 60) Integer> ids) {
        List<Trie<Key, Integer>> tries = new ArrayList<>(List.of(new Trie<>()));
        List<Map<Integer, Integer>> maps = new ArrayList<>(List.of(Map.of()));

        for (int i = 0; i < ids.size(); i++) {
            tries.add(tries.get(i).with(new Key(ids.get(i), mask), i));
            maps.add(new HashMap<>(maps.get(i)));
            maps.get(i + 1).put(ids.get(i), i);
        }

        for (int version = 0; version < tries.size(); version++) {
            for (int id = 0; id <= 60; id++) {
                assertThat(tries.get(version).get(new Key(id, mask)))
                        .isEqualTo(Optional.ofNullable(maps.get(version).get(id)));
            }
        }
    }
}
