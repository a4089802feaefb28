package dev.outcry;

import dev.outcry.check.Text;

/**
 * The host's name for a {@link Sale} of many lots.
 *
 * @param value 1 to 255 bytes of UTF-8 without NUL, compared byte for byte
 */
public record SaleId(String value) {
    public SaleId {
        Text.requireId("sale id", value);
    }

    public static SaleId of(String value) {
        return new SaleId(value);
    }

    @Override
    public String toString() {
        return Text.printable(value);
    }
}
