package dev.outcry.jdbc.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One statement and its arguments. Users' text is never spliced into it as it stands.
 *
 * @param arguments with a {@link Column.Type} standing for a null of that type
 * @param size roughly how many bytes of arguments it sends
 */
public record Sql(String text, List<Object> arguments, int size) {
    public static Sql of(String text, Object... arguments) {
        return new Sql(text, Arrays.asList(arguments), 0);
    }

    /** Returns this statement with one more argument. */
    public Sql and(Object argument) {
        List<Object> all = new ArrayList<>(arguments);
        all.add(argument);
        return new Sql(text, all, size);
    }

    @Override
    public String toString() {
        return text;
    }
}
