package dev.outcry.testkit.contract;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes values apart by reflection, so that a test also sees the fields that are added after it was written. */
final class Innards {
    private Innards() {}

    /** Returns a record's components, a collection's elements or an optional's value. Anything else has no parts. */
    static List<?> of(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        if (value instanceof Collection<?> collection) {
            return List.copyOf(collection);
        }
        if (value instanceof Map<?, ?> map) {
            return List.of(map.keySet(), map.values());
        }
        return value instanceof Record
                ? Arrays.stream(value.getClass().getRecordComponents())
                        .map(component -> read(component, value))
                        .toList()
                : List.of();
    }

    /** Returns a value and everything in it, however deep. */
    static Stream<Object> deep(Object value) {
        return Stream.concat(Stream.of(value), of(value).stream().flatMap(Innards::deep));
    }

    private static Object read(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException(hidden);
        }
    }
}
