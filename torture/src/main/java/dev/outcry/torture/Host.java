package dev.outcry.torture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofSeconds;

import dev.outcry.events.SubscriberOptions;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.HouseBuilder;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.spi.Session;
import dev.outcry.spi.StoredHead;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One JVM of an application: it bids, closes auctions and runs the durable subscriber. It ends when its standard input does. */
final class Host {
    static final String PROGRESS = "+";

    private static final SubscriberOptions SUBSCRIBER =
            SubscriberOptions.defaults().withThreads(2).withLease(ofSeconds(2));

    private final Tripwire repository;
    private final AuctionHouse house;
    private final Callers callers;
    private final List<Session> borrowed = new ArrayList<>();

    private Host(Run run, int number, int life, String url) throws IOException {
        Journal journal = new Journal(run.journal(number, life));
        JdbcBidRepository database = Waits.throughOutages("the database answers", () -> run.connect(url));
        repository = new Tripwire(database, run.options().locks(number).on(database));
        HouseBuilder builder =
                AuctionHouse.builder(repository).patience(ofSeconds(2)).sweepInterval(ofSeconds(1));
        house = Waits.throughOutages("the house starts", builder::build);
        callers = new Callers(run, house, journal, number + "." + life);
        Waits.throughOutages(
                "the subscriber starts", () -> house.events().subscribe("torture", SUBSCRIBER, journal::saw));
        if (life > 1) {
            callers.resume(run.journal(number, life - 1));
        }
    }

    /** Takes the host's number, its life, its URL and the words of the run. */
    public static void main(String[] args) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> crash(fault));
        Run run = Run.parse(List.of(args).subList(3, args.length));
        Host host = new Host(run, Integer.parseInt(args[0]), Integer.parseInt(args[1]), args[2]);
        System.out.println("ready");
        Waits.inBackground(() -> host.callers.bid(() -> System.out.println(PROGRESS)));
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(line -> System.out.println(host.obey(Order.valueOf(line))));
        System.exit(0);
    }

    /** Ends the process, and with it the run, on a fault that no promise allows. */
    static @Nullable Void crash(Throwable fault) {
        System.getLogger(Host.class.getName()).log(System.Logger.Level.ERROR, "The host gives up", fault);
        Runtime.getRuntime().halt(1);
        return null;
    }

    private String obey(Order order) {
        switch (order) {
            case CATCH_WRITER -> {
                StoredHead head = repository.catchWriter(Tripwire.Moment.BEFORE_COMMIT);
                return head.id().value() + " " + head.version();
            }
            case CATCH_WRITER_AFTER_COMMIT -> repository.catchWriter(Tripwire.Moment.AFTER_COMMIT);
            case RELEASE_WRITER -> repository.releaseWriter();
            case TAKE_POOL -> {
                while (borrowed.size() < Run.POOL_SIZE) {
                    borrowed.add(Waits.throughOutages("the pool has all of its connections", repository::open));
                }
            }
            case RETURN_POOL -> {
                borrowed.forEach(Session::close);
                borrowed.clear();
            }
            case FINISH_BIDDING -> callers.finish();
            case CLOSE_HOUSE -> house.close();
            case CLOSE_POOL -> repository.close();
        }
        return "done";
    }
}
