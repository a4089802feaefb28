package dev.outcry.jdbc.store;

import dev.outcry.Units;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Row;
import java.sql.SQLException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** The columns of a bid's units, which a standing and a log entry have alike. All are null for a single unit. */
final class UnitsColumns {
    private UnitsColumns() {}

    static <T> Column<T> asked(Function<T, Optional<Units>> units) {
        return Column.optionalNumber("units", row -> units.apply(row).map(Units::asked));
    }

    static <T> Column<T> allOrNothing(Function<T, Optional<Units>> units) {
        return Column.optionalNumber(
                "all_or_nothing", row -> units.apply(row).map(some -> some.allOrNothing() ? 1 : 0));
    }

    static <T> Column<T> held(Function<T, Optional<Units>> units) {
        return Column.optionalNumber("units_held", row -> units.apply(row).map(Units::held));
    }

    /** Reads the three columns, in the order above. */
    static Optional<Units> read(Row row) throws SQLException {
        OptionalInt asked = row.optionalInt();
        Units units = new Units(asked.orElse(0), row.flag(), row.integer());
        return asked.isPresent() ? Optional.of(units) : Optional.empty();
    }
}
