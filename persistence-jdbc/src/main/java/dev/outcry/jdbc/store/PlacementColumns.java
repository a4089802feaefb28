package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.Placement;
import dev.outcry.SaleId;
import dev.outcry.jdbc.sql.Column;
import dev.outcry.jdbc.sql.Row;
import java.sql.SQLException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A head's place in a sale. All four columns are null for a lot that stands alone. */
final class PlacementColumns {
    static final List<Column<Optional<Placement>>> ALL = List.of(
            Column.optionalText("sale_id", lot -> lot.map(place -> place.sale().value())),
            Column.optionalNumber("lot_number", lot -> lot.map(Placement::number)),
            Column.optionalNumber("lot_delay", lot -> lot.map(place -> TimeUnit.MICROSECONDS.convert(place.delay()))),
            Column.optionalCode(
                    "linked_lots", lot -> lot.flatMap(place -> ListText.write(place.linked(), AuctionId::value))));

    private PlacementColumns() {}

    static Optional<Placement> read(Row row) throws SQLException {
        Optional<String> sale = row.optionalText();
        int number = row.integer();
        Duration delay = Duration.of(row.number(), ChronoUnit.MICROS);
        List<AuctionId> linked = ListText.read(row.optionalText(), AuctionId::of);
        return sale.map(id -> new Placement(SaleId.of(id), number, delay, linked));
    }
}
