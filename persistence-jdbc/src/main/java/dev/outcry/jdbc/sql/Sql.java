package dev.outcry.jdbc.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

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

    /** Returns some texts as one, with all of their arguments. */
    public static Sql join(String delimiter, List<Sql> parts) {
        StringJoiner text = new StringJoiner(delimiter);
        List<Object> arguments = new ArrayList<>();
        int size = 0;
        for (Sql part : parts) {
            text.add(part.text);
            arguments.addAll(part.arguments);
            size += part.size;
        }
        return new Sql(text.toString(), arguments, size);
    }

    /** Returns this text between two others. */
    public Sql within(String before, String after) {
        return new Sql(before + text + after, arguments, size);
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
