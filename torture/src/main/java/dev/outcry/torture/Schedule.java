package dev.outcry.torture;

import static java.time.Duration.ofMillis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deals out the faults as the bids go by. Faults on different hosts overlap. */
final class Schedule {
    private final Run run;
    private final List<Fault> kinds;
    private final List<HostProcess> hosts;
    private final Inspector inspector;
    private final Random random;
    private final Set<HostProcess> suffering = ConcurrentHashMap.newKeySet();
    private final Lock alone = new ReentrantLock(true);
    private final Map<String, Integer> inflicted = new TreeMap<>();

    Schedule(Run run, List<Fault> kinds, List<HostProcess> hosts, Inspector inspector) {
        this.run = run;
        this.kinds = kinds;
        this.hosts = hosts;
        this.inspector = inspector;
        this.random = new Random(run.seed());
    }

    /** Returns how many faults of each kind there were, once all are over and enough bids have been sent. */
    Map<String, Integer> play() {
        List<Fault> plan = plan();
        for (int i = 0; i < plan.size(); i++) {
            awaitBids(run.options().bids() * (i + 1) / (plan.size() + 1));
            Fault fault = plan.get(i);
            Duration length = ofMillis(random.nextInt(1_000));
            HostProcess host = awaitHost(random.nextInt(hosts.size()));
            inflicted.merge(fault.name(), 1, Integer::sum);
            Waits.inBackground(() -> inflict(fault, host, length));
        }
        Waits.until("the faults are over", run.options().limit(), suffering::isEmpty);
        awaitBids(run.options().bids());
        return inflicted;
    }

    long bids() {
        return hosts.stream().mapToLong(HostProcess::bids).sum();
    }

    /** One of each kind comes first, so that even a short run has them all. The rest are dealt from shuffled packs. */
    private List<Fault> plan() {
        List<Fault> plan = shuffled(kinds.stream());
        while (plan.size() < run.options().faults()) {
            plan.addAll(shuffled(kinds.stream().flatMap(kind -> Collections.nCopies(kind.weight(), kind).stream())));
        }
        return plan.subList(0, (int) run.options().faults());
    }

    private List<Fault> shuffled(Stream<Fault> faults) {
        List<Fault> pack = faults.collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(pack, random);
        return pack;
    }

    private void awaitBids(long count) {
        Waits.until(count + " bids have been sent", run.options().limit(), () -> bids() >= count);
    }

    private HostProcess awaitHost(int preferred) {
        Waits.until("a host is free of faults", run.options().limit(), () -> suffering.size() < hosts.size());
        int next = preferred;
        while (!suffering.add(hosts.get(next))) {
            next = (next + 1) % hosts.size();
        }
        return hosts.get(next);
    }

    private void inflict(Fault fault, HostProcess host, Duration length) {
        Lock turn = fault.alone() ? alone : new ReentrantLock();
        turn.lock();
        try {
            Duration began = run.elapsed();
            fault.harm().inflict(host, length, inspector);
            System.out.printf(
                    Locale.ROOT,
                    "%6.1f s %,10d bids  %s, %s, %d ms%n",
                    began.toMillis() / 1e3,
                    bids(),
                    fault.name(),
                    host,
                    run.elapsed().minus(began).toMillis());
        } finally {
            turn.unlock();
        }
        suffering.remove(host);
    }
}
