package dev.outcry.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Sql;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes values into a statement. The drivers would do the same with arguments, at several times the cost. Text is only
 * quoted if it is made of characters that mean nothing in any SQL mode or character set. All other text becomes the hex
 * of its UTF-8, so nothing is ever escaped, and no text can end its literal.
 */
final class Literals {
    private static final String HARMLESS_PUNCTUATION = " %*+,-.:=_";

    private Literals() {}

    static Sql statement(CharSequence text) {
        return new Sql(text.toString(), List.of(), text.length());
    }

    /** Appends {@code (a,b),(c,d)}. */
    static <T> StringBuilder appendRows(StringBuilder sql, List<Column<T>> columns, List<T> rows) {
        for (int row = 0; row < rows.size(); row++) {
            sql.append(row == 0 ? "(" : ",(");
            for (Column<T> column : columns) {
                append(sql, column.value().apply(rows.get(row)));
                sql.append(',');
            }
            sql.setCharAt(sql.length() - 1, ')');
        }
        return sql;
    }

    /** Appends {@code a=1}, {@code b=2} and so on for one row. */
    static <T> StringBuilder appendPairs(StringBuilder sql, List<Column<T>> columns, T row, String delimiter) {
        for (int i = 0; i < columns.size(); i++) {
            sql.append(i == 0 ? "" : delimiter).append(columns.get(i).name()).append('=');
            append(sql, columns.get(i).value().apply(row));
        }
        return sql;
    }

    /** Appends a null, a {@code Long} or a {@code String}. */
    static void append(StringBuilder sql, @Nullable Object value) {
        if (value == null) {
            sql.append("NULL");
        } else if (!(value instanceof String text)) {
            sql.append((long) (Long) value);
        } else if (isHarmless(text)) {
            sql.append('\'').append(text).append('\'');
        } else {
            sql.append("x'")
                    .append(HexFormat.of().formatHex(text.getBytes(UTF_8)))
                    .append('\'');
        }
    }

    /** Even the empty string is not harmless: one of MariaDB's modes takes it for null. */
    private static boolean isHarmless(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean alphanumeric = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
            if (!alphanumeric && HARMLESS_PUNCTUATION.indexOf(c) < 0) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
