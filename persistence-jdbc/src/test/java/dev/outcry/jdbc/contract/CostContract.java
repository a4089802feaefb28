package dev.outcry.jdbc.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.sealed;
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
import dev.outcry.testkit.contract.Lot;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What makes bids fast, held without a stopwatch: the statements that a batch sends, and the rows that a bid reads. */
public abstract class CostContract {
    private final Server server;
    private final int roundTrips;
    private final int statements;
    private final List<String> sent = new CopyOnWriteArrayList<>();
    private Tables tables;
    private HikariDataSource pool;
    private JdbcBidRepository repository;

    /** Expects a batch of bids to take this many round trips and statements on a host's pool. */
    protected CostContract(Server server, int roundTrips, int statements) {
        this.server = server;
        this.roundTrips = roundTrips;
        this.statements = statements;
    }

    @BeforeEach
    void connect() {
        tables = new Tables(server);
        pool = HostPool.open(server, 1);
        repository = server.create(recording(DataSource.class, pool), tables.options());
        repository.migrate();
    }

    @AfterEach
    void disconnect() {
        if (tables != null) {
            pool.close();
            tables.close();
        }
    }

    @Test
    void aBatchSendsTheSameFewStatementsForOneBidOrSixtyFour() throws SQLException {
        try (AuctionHouse house = newHouse()) {
            Lot lot = create(house, "hot");
            for (int bids : new int[] {1, 64}) {
                sent.clear();
                List<CompletableFuture<BidResult>> answers;
                // The writer takes its batch once it has the only connection, so all of these bids are in it.
                try (Connection held = pool.getConnection()) {
                    assertThat(held.isValid(1)).isTrue();
                    answers = submit(house, bids, i -> lot.bid("bidder" + i + " " + (bids + i)));
                }
                answers.forEach(answer -> assertThat(answerTo(answer)).isAccepted());

                assertThat(sent).hasSize(roundTrips);
                assertThat(String.join(";", sent).split(";", -1)).hasSize(statements);
            }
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
            long first = rowsReadSoFar();
            long before = rowsReadSoFar();
            Bid bid = lot.bid("ann " + amount);
            Receipt receipt = lot.accept(bid);
            assertThat(house.place(bid)).isReplayOf(receipt);
            assertThat(lot.place("bob 0.50")).isRefused(Reason.TOO_LOW);
            long costOfAsking = before - first;
            return rowsReadSoFar() - before - costOfAsking;
        }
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
