package dev.outcry.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Prints numbers to three significant digits, which is already more than a run repeats. */
final class Figures {
    private Figures() {}

    static String plain(double value) {
        return Double.isFinite(value) ? rounded(value).stripTrailingZeros().toPlainString() : "n/a";
    }

    static String count(double value) {
        return String.format(Locale.ROOT, "%,.0f", rounded(value));
    }

    static String times(double ratio) {
        return plain(ratio) + "x";
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", share * 100);
    }

    static String time(double nanos) {
        if (nanos < 1e3) {
            return plain(nanos) + " ns";
        } else if (nanos < 1e6) {
            return plain(nanos / 1e3) + " us";
        }
        return nanos < 1e9 ? plain(nanos / 1e6) + " ms" : plain(nanos / 1e9) + " s";
    }

    static String verdict(boolean met) {
        return met ? "met" : "**missed**";
    }

    private static BigDecimal rounded(double value) {
        return new BigDecimal(value, new MathContext(3));
    }
}
