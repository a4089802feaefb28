package dev.outcry.internal.fraud;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.UserId;
import dev.outcry.fraud.Evidence;
import dev.outcry.fraud.Finding;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.Score;
import dev.outcry.fraud.Signal;
import dev.outcry.fraud.Trace;
import dev.outcry.fraud.TrackRecord;
import dev.outcry.fraud.Weights;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Holding;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.Snapshot;
import dev.outcry.spi.StoredHead;
import dev.outcry.spi.Stores;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores the bidders in one stretch of an auction's log, and raises their flags. It takes no lock. Thread-safe. */
public record Scorer(Stores stores, Weights weights, Consumer<Finding> onRaised) {
    /** These four bound the cost, however long the auction and its bidders' records are. */
    static final int ENTRIES = 1_000;

    private static final int READS = 100;
    private static final int RECORDS = 50;
    private static final int AUCTIONS_PER_RECORD = 100;

    /**
     * What one scoring saw.
     *
     * @param through the last entry that it read
     * @param tip the end of the log at the time
     * @param flags those of the bidders who reached the threshold
     */
    public record Result(long through, Head.Tip tip, List<Flag> flags) {}

    /** Scores the stretch that ends at an entry, or at the end of the log. An unknown auction gives nothing. */
    Optional<Result> score(AuctionId auction, long lastEntry) {
        Snapshot read = stores.reader().read(new ReadSet().withHead(auction));
        return read.heads().stream().findFirst().map(StoredHead::head).map(head -> {
            long through = Math.min(lastEntry, head.tip().entry());
            return new Result(through, head.tip(), flags(head, signals(auction, through, read.now()), read.now()));
        });
    }

    private Map<Integer, Set<Signal>> signals(AuctionId auction, long through, Instant now) {
        List<LogEntry> log = stretch(auction, through);
        List<Trace> traces = stores
                .traces()
                .of(paddles(auction, Stream.concat(Stream.of(Trace.SELLER), Evidence.bidders(log).stream())))
                .stream()
                .filter(trace -> trace.expiresAt().isAfter(now))
                .toList();
        return Evidence.against(log, traces);
    }

    /** Reads on backward while bids are few, since a lot of many units can log thousands of sales after its last one. */
    private List<LogEntry> stretch(AuctionId auction, long through) {
        List<LogEntry> log = new ArrayList<>();
        long stop = Math.max(0, through - (long) READS * ENTRIES);
        long bids = 0;
        for (long last = through; last > stop && bids < ENTRIES / 2; last -= ENTRIES) {
            List<LogEntry> page = stores.reader()
                    .read(new ReadSet().withRange(auction, last - ENTRIES + 1, last))
                    .entries();
            page.stream().filter(Evidence::restsOn).forEach(log::add);
            bids += page.stream().filter(entry -> entry.kind().isBid()).count();
        }
        log.sort(Comparator.comparingLong(LogEntry::number));
        return log;
    }

    private List<Flag> flags(Head head, Map<Integer, Set<Signal>> signals, Instant now) {
        List<Suspect> suspects = suspects(head, signals);
        List<Suspect> flagged = IntStream.range(0, suspects.size())
                .mapToObj(rank -> rank < RECORDS ? withRecord(head, suspects.get(rank)) : suspects.get(rank))
                .filter(suspect -> weights.flags(suspect.score()))
                .toList();
        if (flagged.isEmpty()) {
            return List.of();
        }
        Map<Integer, Finding> known =
                stores.findings().of(paddles(head.id(), flagged.stream().map(Suspect::paddle))).stream()
                        .collect(Collectors.toMap(Finding::paddle, finding -> finding));
        return flagged.stream()
                .map(suspect -> Optional.ofNullable(known.get(suspect.paddle()))
                        .filter(old -> old.after(suspect.score(), now).equals(old))
                        .orElseGet(() -> raise(head.id(), suspect, now))
                        .against(suspect.user()))
                .toList();
    }

    /** Returns those whom a record could take to the threshold, the highest score first. Most bidders are not among them. */
    private List<Suspect> suspects(Head head, Map<Integer, Set<Signal>> signals) {
        int atStake = head.terms().seller().isPresent() ? weights.of(Signal.ONE_SELLER) : 0;
        ReadSet wanted = new ReadSet();
        signals.forEach((paddle, found) -> {
            if (weights.score(found).total() + atStake >= weights.threshold()) {
                wanted.paddles().add(new ReadSet.Paddle(head.id(), paddle));
            }
        });
        return (wanted.isEmpty()
                        ? List.<Standing>of()
                        : stores.reader().read(wanted).standings())
                .stream()
                        .filter(standing -> !standing.isRemoved())
                        .map(standing -> new Suspect(
                                standing.paddle(),
                                standing.user(),
                                weights.score(requireNonNull(signals.get(standing.paddle())))))
                        .sorted(Comparator.comparingInt(
                                        (Suspect suspect) -> -suspect.score().total())
                                .thenComparingInt(Suspect::paddle))
                        .toList();
    }

    private Suspect withRecord(Head head, Suspect suspect) {
        Optional<UserId> seller = head.terms().seller();
        if (seller.isEmpty() || weights.of(Signal.ONE_SELLER) == 0) {
            return suspect;
        }
        TrackRecord record = TrackRecord.EMPTY;
        for (Holding holding : stores.catalogue()
                .byBidder(suspect.user(), Optional.empty(), AUCTIONS_PER_RECORD)
                .rows()) {
            record = record.counting(holding.head(), holding.standing(), seller.get());
        }
        Set<Signal> signals = new HashSet<>(suspect.score().signals());
        if (record.favoursSeller()) {
            signals.add(Signal.ONE_SELLER);
        }
        return new Suspect(suspect.paddle(), suspect.user(), weights.score(signals));
    }

    private Finding raise(AuctionId auction, Suspect suspect, Instant now) {
        AtomicBoolean isNews = new AtomicBoolean();
        Finding finding = stores.findings()
                .update(new ReadSet.Paddle(auction, suspect.paddle()), stored -> {
                    Optional<Finding> next = stored.map(old -> old.after(suspect.score(), now))
                            .or(() -> Optional.of(Finding.raised(auction, suspect.paddle(), suspect.score(), now)));
                    isNews.set(!next.equals(stored));
                    return next;
                })
                .orElseThrow();
        if (isNews.get()) {
            onRaised.accept(finding);
        }
        return finding;
    }

    private static List<ReadSet.Paddle> paddles(AuctionId auction, Stream<Integer> numbers) {
        return numbers.map(number -> new ReadSet.Paddle(auction, number)).toList();
    }

    private record Suspect(int paddle, UserId user, Score score) {}
}
