package dev.outcry;

import dev.outcry.check.Checks;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An exact share, from 0% to 100%.
 *
 * @param basisPoints hundredths of a percent
 */
public record Percent(int basisPoints) {
    private static final int WHOLE = 10_000;
    private static final Pattern DECIMAL =
            Pattern.compile("\\h*+(\\d{1,3}\\.?|\\d{0,3}\\.\\d{1,2}0{0,20})\\h*+%?\\h*+");
    private static final String OUT_OF_RANGE = "percent must be from 0 to 100, with at most two decimals";

    public Percent {
        Checks.require(basisPoints >= 0 && basisPoints <= WHOLE, OUT_OF_RANGE);
    }

    public static Percent of(int percent) {
        return of(Integer.toString(percent));
    }

    /** Reads a share such as {@code "2.5"} or {@code "2.5%"}. */
    public static Percent of(String percent) {
        Matcher decimal = DECIMAL.matcher(Checks.present("percent", percent));
        Checks.require(decimal.matches(), OUT_OF_RANGE);
        return new Percent(new BigDecimal(decimal.group(1)).movePointRight(2).intValueExact());
    }

    /** Returns this share of an amount, rounded up. */
    public long shareOf(long minorUnits) {
        // In two parts, because the largest amount times 10,000 does not fit a long.
        return minorUnits / WHOLE * basisPoints + (minorUnits % WHOLE * basisPoints + WHOLE - 1) / WHOLE;
    }
}
