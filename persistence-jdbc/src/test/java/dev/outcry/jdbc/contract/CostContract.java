package dev.outcry.jdbc.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Races.answerTo;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.house.AuctionHouse;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What makes bids fast, held without a stopwatch: the statements that a batch sends, and the rows that a bid reads. */
public abstract class CostContract {
    private final Server server;
    private final Cost fromMemory;
    private final Cost withARead;
    private final List<String> sent = new CopyOnWriteArrayList<>();
    private int lastAmount;
    private Tables tables;
    private HikariDataSource pool;
    private JdbcBidRepository repository;

    /** Expects a batch of bids to cost this much on a host's pool. */
    protected CostContract(Server server, Cost fromMemory, Cost withARead) {
        this.server = server;
        this.fromMemory = fromMemory;
        this.withARead = withARead;
    }

    public record Cost(int roundTrips, int statements) {}

    @BeforeEach
    void connect() {
        tables = new Tables(server);
        pool = HostPool.open(server, 1);
        // On a clock that stands still, what is presumed does not depend on how fast the test runs.
        JdbcOptions options = tables.options().withClock(Clock.fixed(Saleroom.START, ZoneOffset.UTC));
        repository = server.create(recording(DataSource.class, pool), options);
        repository.migrate();
    }

    @AfterEach
    void disconnect() {
        if (tables != null) {
            pool.close();
            tables.close();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 64})
    void aBatchSendsTheSameFewStatementsHoweverManyBidsItHolds(int bids) throws SQLException {
        try (AuctionHouse creator = newHouse();
                AuctionHouse stranger = newHouse()) {
            AuctionId remembered = create(creator, "remembered").id();
            AuctionId unknown = create(creator, "unknown").id();

            assertThat(costOfBatch(new Lot(creator, remembered), bids)).isEqualTo(fromMemory);
            assertThat(costOfBatch(new Lot(stranger, unknown), bids)).isEqualTo(withARead);
        }
    }

    @Test
    void housesThatTakeTurnsSoonStopPresumingAndStartAgainOnceAlone() throws SQLException {
        try (AuctionHouse one = newHouse();
                AuctionHouse other = newHouse()) {
            Lot here = create(one, "shared");
            Lot there = new Lot(other, here.id());
            List<Cost> takingTurns = new ArrayList<>();
            for (int turn = 0; turn < 10; turn++) {
                costOfBatch(there, 1);
                takingTurns.add(costOfBatch(here, 1));
            }
            for (int alone = 0; alone < 20; alone++) {
                costOfBatch(here, 1);
            }

            assertThat(takingTurns.subList(1, 10)).containsOnly(withARead);
            assertThat(costOfBatch(here, 1)).isEqualTo(fromMemory);
        }
    }

    @Test
    void aBidForUnitsAfterAnotherHousesReadsOnlyTheStandingsThatChanged() throws SQLException {
        try (AuctionHouse one = newHouse();
                AuctionHouse other = newHouse()) {
            Lot here = new Lot(
                    one,
                    one.create(
                                    AuctionId.of("units"),
                                    standard("1", "1").quantity(5).build())
                            .id());
            Lot there = new Lot(other, here.id());
            // Plans are made and kept while the tables are this small.
            for (int i = 1; i < 20; i++) {
                (i % 2 == 0 ? here : there).accept("early" + i + " " + i);
            }
            submit(one, 2_000, i -> here.bid("bidder" + i + " " + (100 + i)))
                    .forEach(answer -> assertThat(answerTo(answer)).isAccepted());
            there.accept("ann 5000");

            assertThat(rowsReadBy(() -> here.accept("bob 5001"))).isBetween(3L, 100L);
            assertThat(here.view().nextValidBid()).contains(usd("2098"));
        }
    }

    @Test
    void aBidReadsNoMoreRowsAmongThousandsOfBidsBiddersAndAuctionsThanAmongAFew() throws SQLException {
        try (AuctionHouse house = newHouse()) {
            create(house, "hot").after("ann 2", "bob 3");
        }
        // Plans are made and kept while the tables are this small.
        for (int i = 0; i < 10; i++) {
            rowsReadByBids(10 + i);
        }
        long amongAFew = rowsReadByBids(50);

        try (AuctionHouse house = newHouse()) {
            Lot lot = new Lot(house, AuctionId.of("hot"));
            List<Lot> others = IntStream.range(0, 100)
                    .mapToObj(i -> create(house, "other" + i))
                    .toList();
            submit(house, 3_000, i -> lot.bid((i % 2 == 0 ? "ann" : "bidder" + i) + " " + (100 + i)))
                    .forEach(answer -> assertThat(answerTo(answer)).isAccepted());
            submit(house, others.size(), i -> others.get(i).bid("ann 5"))
                    .forEach(answer -> assertThat(answerTo(answer)).isAccepted());
        }
        long amongThousands = rowsReadByBids(60);

        assertThat(amongAFew).isBetween(3L, 100L);
        // PostgreSQL also counts the dead versions of a row that it steps over.
        assertThat(amongThousands).isLessThanOrEqualTo(amongAFew + 20);
    }

    /** Places a bid, its resend and one that is refused, through a house that remembers nothing. */
    private long rowsReadByBids(int amount) throws SQLException {
        try (AuctionHouse house = newHouse()) {
            Lot lot = new Lot(house, AuctionId.of("hot"));
            return rowsReadBy(() -> {
                Bid bid = lot.bid("ann " + amount);
                Receipt receipt = lot.accept(bid);
                assertThat(house.place(bid)).isReplayOf(receipt);
                assertThat(lot.place("bob 0.50")).isRefused(Reason.TOO_LOW);
            });
        }
    }

    private long rowsReadBy(Runnable work) throws SQLException {
        long first = rowsReadSoFar();
        long before = rowsReadSoFar();
        work.run();
        long costOfAsking = before - first;
        return rowsReadSoFar() - before - costOfAsking;
    }

    private Cost costOfBatch(Lot lot, int bids) throws SQLException {
        sent.clear();
        List<CompletableFuture<BidResult>> answers;
        // The writer takes its batch once it has the only connection, so all of these bids are in it.
        try (Connection held = pool.getConnection()) {
            assertThat(held.isValid(1)).isTrue();
            answers = submit(lot.house(), bids, i -> lot.bid("bidder" + i + " " + ++lastAmount));
        }
        answers.forEach(answer -> assertThat(answerTo(answer)).isAccepted());
        return new Cost(sent.size(), String.join(";", sent).split(";", -1).length);
    }

    private long rowsReadSoFar() throws SQLException {
        long rows = 0;
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            for (String query : server.rowsRead(tables.options().tablePrefix())) {
                try (ResultSet counts = statement.executeQuery(query)) {
                    while (counts.next()) {
                        rows += counts.getLong(2);
                    }
                }
                connection.commit();
            }
        }
        return rows;
    }

    private AuctionHouse newHouse() {
        return AuctionHouse.builder(repository).writers(1).withoutCloser().build();
    }

    private static Lot create(AuctionHouse house, String id) {
        return new Lot(
                house, house.create(AuctionId.of(id), sealed("1").build()).id());
    }

    private static List<CompletableFuture<BidResult>> submit(AuctionHouse house, int bids, IntFunction<Bid> bid) {
        return IntStream.range(0, bids).mapToObj(bid).map(house::placeAsync).toList();
    }

    /** Notes the SQL that goes through a real data source, its connections and their plain statements. */
    private <T> T recording(Class<T> type, Object real) {
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
                    if (method.getName().equals("prepareStatement")
                            || method.getName().equals("execute")) {
                        sent.add((String) args[0]);
                    }
                    try {
                        Object result = method.invoke(real, args);
                        Class<?> returned = method.getReturnType();
                        return returned == Connection.class || returned == Statement.class
                                ? recording(returned, result)
                                : result;
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getCause();
                    }
                }));
    }
}
