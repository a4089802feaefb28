package dev.outcry.jdbc.contract;

import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.clock;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.rankOnly;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.Terms;
import dev.outcry.testkit.contract.EventsAndQueriesContract;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** Events and queries on a SQL store, with the view that hosts join to their own tables. */
public abstract class SqlEventsContract extends EventsAndQueriesContract {
    private final SqlStore store;

    protected SqlEventsContract(Server server) {
        this(SqlStore.connecting(server));
    }

    private SqlEventsContract(SqlStore store) {
        super(store);
        this.store = store;
    }

    @Test
    void aHostFiltersByItsOwnColumnsAndSortsByPriceOrEnd(Saleroom room) {
        room.create(AuctionId.of("leica"), proxy("10")).after("A 500", "B 200");
        room.create(AuctionId.of("nikon"), proxy("99").runsFor(ofHours(2)));
        room.create(AuctionId.of("sofa"), proxy("5"));
        room.admin().cancel(room.create(AuctionId.of("zenit"), proxy("5")).id(), OPERATOR, WHY);
        Tables tables = store.tables();
        tables.execute("CREATE TABLE outcry_products (sku varchar(100) PRIMARY KEY, category varchar(100))");
        tables.execute(
                "INSERT INTO outcry_products VALUES ('leica', 'cameras'), ('nikon', 'cameras'), ('zenit', 'cameras'), ('sofa', 'seats')");
        String cameras = """
                SELECT p.sku, l.price, l.bid_count FROM outcry_products p JOIN outcry_listings l ON l.id = p.sku
                WHERE p.category = 'cameras' AND l.status = 'LIVE' AND l.currency = 'USD' ORDER BY
                """;

        assertThat(tables.rows(cameras + "l.price, l.id")).containsExactly("nikon 9900 0", "leica 20250 2");
        assertThat(tables.rows(cameras + "l.ends_at, l.id")).containsExactly("leica 20250 2", "nikon 9900 0");
    }

    @Test
    void theViewHoldsItsColumnsAndNoSecretInAnyTimeZone(Saleroom room) {
        room.create(AuctionId.of("proxy"), proxy("10").reserve(usd("777")).seller(user("sam")))
                .after("A 500", "A 600");
        Terms sealed = sealed("10").reserve(usd("777")).build();
        room.house()
                .sales()
                .create(Sale.builder(SaleId.of("spring"), sealed)
                        .lot(AuctionId.of("sealed"))
                        .build());
        room.lot(AuctionId.of("sealed")).after("A 500", "B 900");
        Tables tables = store.tables();
        tables.execute(tables.server().awkwardSettings());
        Instant end = Saleroom.START.plus(ofHours(1));

        assertThat(tables.rows("SELECT * FROM outcry_listings ORDER BY id"))
                .isEqualTo(
                        tables.rows(
                                "SELECT id, status, currency, price, bid_count, ends_at, seller_id, sale_id, lot_number FROM outcry_listings ORDER BY id"))
                .containsExactly(
                        "proxy LIVE USD 1000 1 " + end + " sam null null",
                        "sealed LIVE USD 1000 2 " + end + " null spring 1");
    }

    @Test
    void theViewShowsAClocksLastTakeAndNeverARankOnlyPrice(Saleroom room) {
        Lot clock = room.create(AuctionId.of("clock"), clock("100", "5").quantity(9));
        room.create(AuctionId.of("ranked"), rankOnly("100", "1")).after("A 70", "B 60");
        room.create(AuctionId.of("units"), standard("10", "1").quantity(3)).after("A 2 at 30", "B 2 at 20");
        String prices = "SELECT id, price FROM outcry_listings ORDER BY id";

        room.advance(ofMinutes(2));
        assertThat(store.tables().rows(prices)).containsExactly("clock 10000", "ranked 10000", "units 2000");
        clock.accept("A 90");
        room.advance(ofHours(1));

        assertThat(store.tables().rows(prices)).containsExactly("clock 9000", "ranked 10000", "units 2000");
    }

    @Test
    void theDeliveriesTableHoldsOneRowForAnAuctionsBacklogAndNoneOnceItIsDelivered(Saleroom room) {
        room.house().events().subscribe("mail", event -> {}).close();
        room.create(proxy("10")).after("A 20", "B 30", "A 40");
        assertThat(store.tables().rows("SELECT auction_id FROM outcry_deliveries"))
                .containsExactly("lot-1");

        room.house().events().subscribe("mail", event -> {});
        room.advance(ofHours(1));

        assertThat(store.tables().rows("SELECT auction_id FROM outcry_deliveries"))
                .isEmpty();
    }
}
