package dev.outcry.check;

import java.util.HexFormat;

/** The limits on text that Outcry stores for a host. Messages name the field and never repeat the text. */
public final class Text {
    private static final int MAX_ID_BYTES = 255;

    private Text() {}

    public static String requireId(String field, String value) {
        return require(field, value, MAX_ID_BYTES);
    }

    public static String require(String field, String value, int maxBytes) {
        Checks.present(field, value);
        int bytes = 0;
        for (int i = 0; i < value.length() && bytes <= maxBytes; ) {
            int codePoint = value.codePointAt(i);
            if (codePoint == 0) {
                throw new IllegalArgumentException(field + " must not contain NUL");
            }
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                throw new IllegalArgumentException(field + " must not contain a lone surrogate");
            }
            bytes += codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
            i += Character.charCount(codePoint);
        }
        if (bytes == 0 || bytes > maxBytes) {
            throw new IllegalArgumentException(field + " must be 1 to " + maxBytes + " bytes of UTF-8");
        }
        return value;
    }

    /** Compares by code point, which is the order of the UTF-8 bytes. */
    public static int compare(String one, String other) {
        int shared = Math.min(one.length(), other.length());
        for (int i = 0; i < shared; i++) {
            if (one.charAt(i) != other.charAt(i)) {
                return Integer.compare(one.codePointAt(i), other.codePointAt(i));
            }
        }
        return Integer.compare(one.length(), other.length());
    }

    /** Escapes whatever could break a log line in two, or steer a terminal. */
    public static String printable(String value) {
        StringBuilder out = new StringBuilder(value.length());
        value.chars().forEach(c -> {
            int type = Character.getType(c);
            if (type == Character.CONTROL
                    || type == Character.LINE_SEPARATOR
                    || type == Character.PARAGRAPH_SEPARATOR) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.append((char) c);
            }
        });
        return out.toString();
    }
}
