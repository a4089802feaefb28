package dev.outcry.jdbc.store;

import dev.outcry.Money;
import dev.outcry.UserId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Lookup;
import dev.outcry.jdbc.sql.Row;
import dev.outcry.jdbc.sql.Table;
import dev.outcry.spi.Key;
import dev.outcry.spi.Restriction;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code restrictions} table. A row's subject is the seller who blocks, a limit's currency, or else empty. */
final class RestrictionRows {
    static final Table<Restriction> TABLE = new Table<>(
            "restrictions",
            List.of(
                    Column.text("user_id", row -> row.user().value()),
                    Column.code("kind", RestrictionRows::kindOf),
                    Column.text("subject", RestrictionRows::subjectOf),
                    Column.optionalNumber(
                            "amount",
                            row -> asLimit(row).map(limit -> limit.amount().minorUnits())),
                    Column.number("version", RestrictionRows::versionOf)),
            3,
            RestrictionRows::read);

    static final Lookup<UserId, Restriction> BY_USER = Lookup.of(TABLE, List.of(Column.text("user_id", UserId::value)));

    static final Lookup<Restriction, Restriction> BY_KEY = Lookup.of(TABLE, TABLE.key());

    static final Lookup<Restriction, Restriction> AT_VERSION_BEFORE = Lookup.of(
            TABLE,
            Stream.concat(
                            TABLE.key().stream(),
                            Stream.of(Column.<Restriction>number("version", row -> versionOf(row) - 1)))
                    .toList());

    static final Lookup<Key.Limit, Restriction> LIMITS = Lookup.of(
            TABLE,
            List.of(
                    Column.text("user_id", key -> key.user().value()),
                    Column.code("kind", key -> Kind.LIMIT),
                    Column.text("subject", key -> key.currency().getCurrencyCode())));

    static final Lookup<UserId, Restriction> BY_SELLER = Lookup.<UserId, Restriction>of(
                    TABLE,
                    List.of(
                            Column.text("subject", UserId::value),
                            Column.code("kind", seller -> Kind.BLOCKED_BY_SELLER)))
            .through("restrictions_by_subject");

    private enum Kind {
        BLOCKED,
        ON_HOLD,
        BLOCKED_BY_SELLER,
        LIMIT
    }

    private RestrictionRows() {}

    private static long versionOf(Restriction row) {
        return asLimit(row).map(Restriction.Limit::version).orElse(1L);
    }

    static Optional<Restriction.Limit> asLimit(Restriction row) {
        return row instanceof Restriction.Limit limit ? Optional.of(limit) : Optional.empty();
    }

    private static Kind kindOf(Restriction row) {
        if (row instanceof Restriction.Limit) {
            return Kind.LIMIT;
        }
        if (row instanceof Restriction.BlockedBySeller) {
            return Kind.BLOCKED_BY_SELLER;
        }
        return row instanceof Restriction.OnHold ? Kind.ON_HOLD : Kind.BLOCKED;
    }

    private static String subjectOf(Restriction row) {
        return row instanceof Restriction.BlockedBySeller block
                ? block.seller().value()
                : asLimit(row)
                        .map(limit -> limit.amount().currency().getCurrencyCode())
                        .orElse("");
    }

    private static Restriction read(Row row) throws SQLException {
        UserId user = UserId.of(row.text());
        Kind kind = Kind.valueOf(row.text());
        String subject = row.text();
        return switch (kind) {
            case BLOCKED -> new Restriction.Blocked(user);
            case ON_HOLD -> new Restriction.OnHold(user);
            case BLOCKED_BY_SELLER -> new Restriction.BlockedBySeller(user, UserId.of(subject));
            case LIMIT -> new Restriction.Limit(user, Money.ofMinor(row.number(), subject), row.number());
        };
    }
}
