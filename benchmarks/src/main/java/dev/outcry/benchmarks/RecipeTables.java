package dev.outcry.benchmarks;

import dev.outcry.Bid;
import dev.outcry.Money;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The recipes' schema. It is as light as the job allows: narrow rows, no foreign key, and a row per bidder only
 * where a format needs one. An auction's count of bids is also its version.
 */
record RecipeTables(Store store, String prefix) {
    String auctions() {
        return prefix + "auctions";
    }

    String bids() {
        return prefix + "bids";
    }

    String stakes() {
        return prefix + "stakes";
    }

    /** Like the stakes, without the index by amount. */
    String exposures() {
        return prefix + "exposures";
    }

    String limits() {
        return prefix + "limits";
    }

    /** Returns the id of the row that stands for a linked lot's group. */
    static String linkOf(int lot) {
        return "link-" + lot / Mix.LINKED_LOTS;
    }

    String procedure() {
        return prefix + "place";
    }

    void create() {
        String id = store.idType();
        store.execute("""
                CREATE TABLE %s (
                    id %2$s PRIMARY KEY, sealed boolean NOT NULL, price bigint NOT NULL, leader %2$s NOT NULL,
                    maximum bigint NOT NULL, bids bigint NOT NULL, ends_at bigint NOT NULL, closed boolean NOT NULL) %3$s""".formatted(auctions(), id, store.isPostgres() ? "WITH (fillfactor = 60)" : ""), """
                CREATE TABLE %s (
                    auction_id %2$s, bidder %2$s, request_id %2$s, place bigint NOT NULL, amount bigint NOT NULL,
                    made_at bigint NOT NULL, PRIMARY KEY (auction_id, bidder, request_id))""".formatted(
                        bids(), id));
        String liveBids = """
                CREATE TABLE %s (
                    auction_id %2$s, bidder %2$s, amount bigint NOT NULL, units int NOT NULL,
                    PRIMARY KEY (auction_id, bidder))""";
        store.execute(
                liveBids.formatted(stakes(), id),
                liveBids.formatted(exposures(), id),
                "CREATE INDEX %s_by_amount ON %<s (auction_id, amount)".formatted(stakes()),
                "CREATE TABLE %s (bidder %s PRIMARY KEY, room bigint NOT NULL)".formatted(limits(), id));
        if (store.isPostgres()) {
            store.execute("""
                    CREATE FUNCTION %s(lot text, who text, request text, offered bigint, now_ms bigint) RETURNS int AS $$
                    DECLARE
                        a %2$s;
                        challenge boolean;
                    BEGIN
                        SELECT * INTO a FROM %2$s WHERE id = lot AND ends_at > now_ms FOR UPDATE;
                        IF NOT FOUND THEN RETURN 0; END IF;
                        PERFORM FROM %3$s WHERE auction_id = lot AND bidder = who AND request_id = request;
                        IF FOUND THEN RETURN 1; END IF;
                        challenge := NOT a.sealed AND a.bids > 0 AND a.leader <> who;
                        IF offered < (CASE WHEN a.sealed OR a.bids = 0 THEN a.price
                                           WHEN challenge THEN a.price + 1 ELSE a.maximum + 1 END) THEN
                            RETURN 0;
                        END IF;
                        UPDATE %2$s SET
                            price = CASE WHEN challenge
                                THEN least(greatest(offered, maximum), least(offered, maximum) + 1) ELSE price END,
                            leader = CASE WHEN offered > maximum THEN who ELSE leader END,
                            maximum = greatest(offered, maximum),
                            bids = bids + 1
                        WHERE id = lot;
                        INSERT INTO %3$s VALUES (lot, who, request, a.bids + 1, offered, now_ms);
                        RETURN 1;
                    END $$ LANGUAGE plpgsql""".formatted(procedure(), auctions(), bids()));
        }
    }

    /** Empties the tables and opens the workload's auctions. */
    void reset(Workload workload) {
        store.execute(Stream.of(auctions(), bids(), stakes(), exposures(), limits())
                .map("TRUNCATE "::concat)
                .toArray(String[]::new));
        Mix mix = workload.mix();
        long end = Instant.now().plus(Duration.ofDays(1)).toEpochMilli();
        boolean sealed = mix != Mix.RISING && mix != Mix.STALE;
        List<List<Object>> rows = IntStream.range(0, workload.auctions())
                .boxed()
                .flatMap(number -> Stream.concat(
                        Stream.of(Workload.auction(number).value()),
                        Stream.of(linkOf(number)).filter(link -> mix == Mix.EXTENDING)))
                .distinct()
                .map(id -> List.<Object>of(id, sealed, Workload.START_PRICE, "", 0, 0, end, false))
                .toList();
        List<List<Object>> limits = IntStream.range(0, mix == Mix.LIMITED ? Workload.BIDDERS : 0)
                .mapToObj(number -> List.<Object>of(Workload.bidder(number).value(), Money.MAX_MINOR_UNITS))
                .toList();
        store.withConnection(
                connection -> Sql.insert(connection, auctions(), rows) + Sql.insert(connection, limits(), limits));
    }

    /** Makes a bid its bidder's live one. */
    void putStake(Connection connection, String table, Bid bid) throws SQLException {
        String replacing = store.isPostgres()
                ? "ON CONFLICT (auction_id, bidder) DO UPDATE SET amount = EXCLUDED.amount, units = EXCLUDED.units"
                : "ON DUPLICATE KEY UPDATE amount = VALUES(amount), units = VALUES(units)";
        Sql.update(
                connection,
                "INSERT INTO " + table + " VALUES (?, ?, ?, ?) " + replacing,
                bid.auction().value(),
                bid.bidder().value(),
                bid.amount().minorUnits(),
                bid.units());
    }

    void verify(long accepted) {
        String inconsistent = """
                SELECT count(*) FROM %s a
                LEFT JOIN (SELECT auction_id, count(*) AS bids, max(amount) AS maximum FROM %s GROUP BY auction_id) b
                    ON b.auction_id = a.id
                WHERE a.id LIKE '%s%%' AND (a.bids <> coalesce(b.bids, 0) OR a.maximum <> coalesce(b.maximum, 0))""".formatted(auctions(), bids(), Workload.LOT);
        store.withConnection(connection -> {
            Expect.equal("stored bids", accepted, Sql.number(connection, "SELECT count(*) FROM " + bids()));
            Expect.equal("auctions that differ from their bids", 0L, Sql.number(connection, inconsistent));
            return true;
        });
    }

    void drop() {
        if (store.isPostgres()) {
            store.execute("DROP FUNCTION " + procedure());
        }
        store.drop(prefix);
    }
}
