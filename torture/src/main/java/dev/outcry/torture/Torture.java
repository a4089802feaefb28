package dev.outcry.torture;

import static java.time.Duration.ofSeconds;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.spi.Stores;
import dev.outcry.testkit.history.HistoryChecker;
import dev.outcry.testkit.history.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs three hosts through a schedule of faults, then checks their histories and looks for leaks. It ends with status 0
 * only if every promise held, and otherwise keeps the journals and logs.
 */
public final class Torture {
    private static final int VIOLATIONS_SHOWN = 20;

    private final Run run;
    private final List<Fault> faults;
    private final List<HostProcess> hosts;

    private Torture(Options options) throws IOException {
        this.faults = Faults.chosenBy(options);
        this.run = Run.begin(options);
        this.hosts = IntStream.range(0, Run.HOSTS)
                .mapToObj(number -> new HostProcess(run, number, this::fail))
                .toList();
    }

    /** Takes the options that {@code scripts/torture} lists when it is given a wrong one. */
    public static void main(String[] args) throws IOException {
        Torture torture;
        try {
            torture = new Torture(new Options(List.of(args)));
        } catch (IllegalArgumentException misuse) {
            System.err.print(misuse.getMessage() + "\n" + Options.USAGE);
            System.exit(2);
            return;
        }
        torture.run();
        // A Redis client's threads would keep the process alive.
        System.exit(0);
    }

    private void run() throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> fail(fault));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> hosts.forEach(HostProcess::kill)));
        Waits.inBackground(() -> {
            Waits.pause(run.options().limit());
            throw new IllegalStateException("The run is out of time");
        });
        System.out.println("Seed " + run.seed() + ", tables " + run.tablePrefix() + "*, journals in " + run.folder());
        try (JdbcBidRepository repository = run.connect(run.options().url(0))) {
            repository.migrate();
            Inspector inspector = new Inspector(repository);
            Schedule schedule = new Schedule(run, faults, hosts, inspector);
            onEveryHost(HostProcess::start);
            Map<String, Integer> inflicted = schedule.play();
            onEveryHost(host -> host.tell(Order.FINISH_BIDDING));
            inspector.awaitQuiet();
            requireNoLeaks(inspector);
            System.out.printf(
                    Locale.ROOT,
                    "Bids: %,d in %d s%n",
                    schedule.bids(),
                    run.elapsed().toSeconds());
            System.out.println("Faults: " + run.options().faults() + " " + inflicted);
            System.out.println("Frozen hosts' auctions resumed after (ms): " + inspector.resumptionMillis());
            System.out.println("Leaked locks and connections: none");
            judge(repository.stores());
        }
        deleteFolder();
        System.out.println("PASSED in " + run.elapsed().toSeconds() + " s, seed " + run.seed());
    }

    /** Each step comes before the one that would wipe out its evidence. */
    private void requireNoLeaks(Inspector inspector) {
        onEveryHost(host -> host.tell(Order.CLOSE_HOUSE));
        Stream.concat(
                        Stream.of(LockStrategy.ROWS),
                        IntStream.range(0, Run.HOSTS).mapToObj(run.options()::locks))
                .distinct()
                .forEach(inspector::requireFreeLocks);
        onEveryHost(host -> {
            Stream.of(Order.TAKE_POOL, Order.RETURN_POOL, Order.CLOSE_POOL).forEach(host::tell);
            Waits.until(
                    host + " has no connection left",
                    ofSeconds(5),
                    () -> host.proxy().connections() == 0);
            host.kill();
        });
    }

    private void judge(Stores stores) {
        HistoryChecker checker = new HistoryChecker();
        hosts.forEach(host -> host.journals().forEach(journal -> Journal.read(journal, checker::add, checker::add)));
        Verdict verdict = checker.check(stores);
        System.out.println("Answers: " + verdict.answers());
        System.out.printf(
                Locale.ROOT,
                "Stored: %,d auctions, %,d bids, %,d events (%,d deliveries)%n",
                verdict.auctions(),
                verdict.storedBids(),
                verdict.events(),
                verdict.sightings());
        System.out.println("Violations: " + verdict.violations().size());
        verdict.violations().stream().limit(VIOLATIONS_SHOWN).forEach(System.out::println);
        if (!verdict.violations().isEmpty() || verdict.storedBids() == 0) {
            throw new IllegalStateException(
                    verdict.storedBids() == 0 ? "No bid was stored" : "Promises were broken: " + verdict.kinds());
        }
    }

    private void onEveryHost(Consumer<HostProcess> step) {
        hosts.stream()
                .map(host -> CompletableFuture.runAsync(() -> step.accept(host), Waits::inBackground))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private void deleteFolder() throws IOException {
        try (Stream<Path> files = Files.list(run.folder())) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(run.folder());
    }

    private void fail(Throwable fault) {
        System.getLogger(Torture.class.getName())
                .log(System.Logger.Level.ERROR, "FAILED with seed " + run.seed() + "; see " + run.folder(), fault);
        System.exit(1);
    }
}
