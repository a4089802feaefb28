package dev.outcry;

import dev.outcry.check.Text;

/**
 * The host's own name for a deposit payment. Outcry hands it back when the deposit is to be applied or refunded.
 *
 * @param value 1 to 255 bytes of UTF-8 without NUL
 */
public record PaymentReference(String value) {
    public PaymentReference {
        Text.requireId("payment reference", value);
    }

    public static PaymentReference of(String value) {
        return new PaymentReference(value);
    }

    @Override
    public String toString() {
        return "PaymentReference[hidden]";
    }
}
