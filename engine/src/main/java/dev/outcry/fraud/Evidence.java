package dev.outcry.fraud;

import dev.outcry.EntryKind;
import dev.outcry.rules.LogEntry;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Derives signals from an auction's log and its traces. */
public final class Evidence {
    private static final Duration NEW_ACCOUNT = Duration.ofDays(7);
    private static final Duration QUICK = Duration.ofMinutes(1);
    private static final int REPEATEDLY = 3;

    /** Near the end everybody answers quickly. */
    private static final Duration FINAL_RUSH = Duration.ofMinutes(10);

    private Evidence() {}

    /** Returns whether an entry can bear on any signal. A stretch of log may leave out the others. */
    public static boolean restsOn(LogEntry entry) {
        EntryKind kind = entry.kind();
        return kind.isBid() || kind == EntryKind.BID_RETRACTED || kind == EntryKind.USER_ERASED;
    }

    /** Returns the paddles that bid in a stretch of log, except those whose users have since been erased. */
    public static Set<Integer> bidders(List<LogEntry> log) {
        Set<Integer> paddles = new TreeSet<>();
        for (LogEntry entry : log) {
            if (entry.kind().isBid()) {
                paddles.add(paddleOf(entry));
            } else if (entry.kind() == EntryKind.USER_ERASED) {
                entry.fact().paddle().ifPresent(paddles::remove);
            }
        }
        return paddles;
    }

    /**
     * Returns the signals against each of the {@link #bidders}, all but {@link Signal#ONE_SELLER}, which takes a {@link
     * TrackRecord}.
     *
     * @param log a stretch of one auction's log, in order
     * @param traces those of its bidders and its seller
     */
    public static Map<Integer, Set<Signal>> against(List<LogEntry> log, List<Trace> traces) {
        Map<Signal, Set<Integer>> suspects = Map.of(
                Signal.SELLER_NETWORK, withSeller(traces, Trace::network),
                Signal.SELLER_DEVICE, withSeller(traces, Trace::device),
                Signal.RIVAL_NETWORK, withRival(traces, Trace::network),
                Signal.RIVAL_DEVICE, withRival(traces, Trace::device),
                Signal.NEW_ACCOUNT, newcomers(traces),
                Signal.QUICK_ANSWERS, quickToAnswer(log),
                Signal.HIGH_RETRACTION, retractedHigh(log));
        Map<Integer, Set<Signal>> signals = new TreeMap<>();
        for (int paddle : bidders(log)) {
            signals.put(
                    paddle,
                    suspects.entrySet().stream()
                            .filter(signal -> signal.getValue().contains(paddle))
                            .map(Map.Entry::getKey)
                            .collect(Collectors.toUnmodifiableSet()));
        }
        return signals;
    }

    private static Set<Integer> withSeller(List<Trace> traces, Function<Trace, Optional<String>> hash) {
        return sharing(traces, hash, paddles -> paddles.contains(Trace.SELLER));
    }

    private static Set<Integer> withRival(List<Trace> traces, Function<Trace, Optional<String>> hash) {
        return sharing(traces, hash, paddles -> paddles.size() > (paddles.contains(Trace.SELLER) ? 2 : 1));
    }

    private static Set<Integer> sharing(
            List<Trace> traces, Function<Trace, Optional<String>> hash, Predicate<Set<Integer>> isSuspect) {
        Map<String, Set<Integer>> groups = new HashMap<>();
        traces.forEach(trace -> hash.apply(trace)
                .ifPresent(value ->
                        groups.computeIfAbsent(value, unused -> new HashSet<>()).add(trace.paddle())));
        return groups.values().stream().filter(isSuspect).flatMap(Set::stream).collect(Collectors.toSet());
    }

    private static Set<Integer> newcomers(List<Trace> traces) {
        return traces.stream()
                .filter(trace -> trace.accountAge()
                        .filter(age -> age.compareTo(NEW_ACCOUNT) < 0)
                        .isPresent())
                .map(Trace::paddle)
                .collect(Collectors.toSet());
    }

    /** Nobody can answer a sealed bid, since nobody sees it. */
    private static Set<Integer> quickToAnswer(List<LogEntry> log) {
        List<LogEntry> bids = log.stream()
                .filter(entry -> entry.kind() == EntryKind.MAXIMUM_BID || entry.kind() == EntryKind.EXACT_BID)
                .toList();
        Map<Integer, Integer> answers = new HashMap<>();
        for (int i = 1; i < bids.size(); i++) {
            LogEntry before = bids.get(i - 1);
            LogEntry bid = bids.get(i);
            if (paddleOf(bid) != paddleOf(before)
                    && !bid.at().isAfter(before.at().plus(QUICK))
                    && bid.at().plus(FINAL_RUSH).isBefore(before.board().endsAt())) {
                answers.merge(paddleOf(bid), 1, Integer::sum);
            }
        }
        answers.values().removeIf(count -> count < REPEATEDLY);
        return answers.keySet();
    }

    private static Set<Integer> retractedHigh(List<LogEntry> log) {
        Set<Long> beatRival = log.stream()
                .filter(entry -> entry.kind().isBid())
                .filter(bid -> bid.board()
                        .lead()
                        .filter(lead -> lead.paddle() == paddleOf(bid)
                                && lead.runnerUp().isPresent())
                        .isPresent())
                .map(LogEntry::number)
                .collect(Collectors.toSet());
        return log.stream()
                .filter(entry -> entry.kind() == EntryKind.BID_RETRACTED)
                .filter(retraction ->
                        beatRival.contains(retraction.fact().subject().orElseThrow()))
                .map(Evidence::paddleOf)
                .collect(Collectors.toSet());
    }

    private static int paddleOf(LogEntry entry) {
        return entry.fact().paddle().orElseThrow();
    }
}
