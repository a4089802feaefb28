package dev.outcry;

import dev.outcry.check.Checks;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An exact, positive amount of one currency.
 *
 * @param minorUnits cents, pence or yen: from 1 to {@link #MAX_MINOR_UNITS}
 */
public record Money(long minorUnits, Currency currency) implements Comparable<Money> {
    public static final long MAX_MINOR_UNITS = 1_000_000_000_000_000L;

    private static final String OUT_OF_RANGE = "amount must be from 1 to 10^15 minor units";
    private static final Pattern DECIMAL = Pattern.compile("[\\h\\v]*+([+-]?(?:\\d+\\.?\\d*|\\.\\d+))[\\h\\v]*+");
    private static final int LONGEST_TEXT = 100;

    public Money {
        Checks.present("currency", currency);
        decimalsOf(currency);
        Checks.require(minorUnits >= 1 && minorUnits <= MAX_MINOR_UNITS, OUT_OF_RANGE);
    }

    /**
     * Reads a plain decimal such as {@code "99.50"}. Spaces around it and trailing zeros are fine. A comma is refused,
     * since {@code "1,500"} means different amounts in different countries.
     *
     * @param currency an ISO 4217 code, in either case
     */
    public static Money of(String amount, String currency) {
        Checks.present("amount", amount);
        Checks.require(amount.length() <= LONGEST_TEXT, "amount must be at most 100 characters long");
        Checks.require(
                amount.indexOf(',') < 0,
                "amount must not contain a comma, which could mark thousands or decimals: write it like 1500.25");
        Matcher decimal = DECIMAL.matcher(amount);
        Checks.require(decimal.matches(), "amount must be a plain decimal number, like 1500.25");
        return of(new BigDecimal(decimal.group(1)), currency);
    }

    public static Money of(BigDecimal amount, String currency) {
        Checks.present("amount", amount);
        Currency unit = currencyOf(currency);
        int decimals = decimalsOf(unit);
        Checks.require(
                amount.signum() > 0 && amount.compareTo(BigDecimal.valueOf(MAX_MINOR_UNITS, decimals)) <= 0,
                OUT_OF_RANGE);
        if (amount.stripTrailingZeros().scale() > decimals) {
            throw new IllegalArgumentException("amount has more decimals than " + unit + ", which has " + decimals);
        }
        return new Money(amount.movePointRight(decimals).longValueExact(), unit);
    }

    public static Money ofMinor(long minorUnits, String currency) {
        return new Money(minorUnits, currencyOf(currency));
    }

    /**
     * Returns this amount so many times over.
     *
     * @throws IllegalArgumentException if that is not from 1 to {@link #MAX_MINOR_UNITS}
     */
    public Money times(int units) {
        Checks.require(units > 0, "units must be positive");
        requireRoomFor(units, "amount times units");
        return new Money(minorUnits * units, currency);
    }

    /** Checks that a positive number of units at this price is still an amount, and otherwise names that product. */
    void requireRoomFor(int units, String product) {
        if (minorUnits > MAX_MINOR_UNITS / units) {
            throw new IllegalArgumentException(product + " must be at most 10^15 minor units");
        }
    }

    /** Returns the amount in major units, with as many decimals as the currency has. */
    public BigDecimal toDecimal() {
        return BigDecimal.valueOf(minorUnits, decimalsOf(currency));
    }

    /**
     * Compares two amounts of one currency.
     *
     * @throws IllegalArgumentException if the currencies differ
     */
    @Override
    public int compareTo(Money other) {
        Checks.require(currency.equals(other.currency), "amounts in different currencies do not compare");
        return Long.compare(minorUnits, other.minorUnits);
    }

    @Override
    public String toString() {
        return toDecimal().toPlainString() + " " + currency;
    }

    private static Currency currencyOf(String code) {
        String normal = Checks.present("currency", code).strip().toUpperCase(Locale.ROOT);
        try {
            return Currency.getInstance(normal);
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException("currency must be an ISO 4217 code, like USD", unknown);
        }
    }

    private static int decimalsOf(Currency currency) {
        int decimals = currency.getDefaultFractionDigits();
        if (decimals < 0) {
            throw new IllegalArgumentException("currency " + currency + " has no minor unit");
        }
        return decimals;
    }
}
