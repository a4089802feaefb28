package dev.outcry.torture;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every fault that a run can draw. */
final class Faults {
    private static final List<Fault> BUILT_IN = List.of(
            new Fault("kill", 1, false, (host, length, inspector) -> kill(host, Order.CATCH_WRITER)),
            new Fault(
                    "kill-after-commit",
                    1,
                    false,
                    (host, length, inspector) -> kill(host, Order.CATCH_WRITER_AFTER_COMMIT)),
            new Fault("freeze", 2, true, (host, length, inspector) -> freeze(host, inspector)),
            new Fault("stall", 1, true, (host, length, inspector) -> stall(host, inspector)),
            new Fault("exhaust-pool", 2, false, (host, length, inspector) -> exhaustPool(host, length.multipliedBy(3))),
            new Fault(
                    "cut-all",
                    2,
                    false,
                    (host, length, inspector) -> host.proxy().cutAll()),
            cut("cut-before-commit", Cut.BEFORE),
            cut("cut-during-commit", Cut.DURING),
            cut("cut-after-commit", Cut.AFTER),
            cut("late-commit", Cut.LATE));

    private Faults() {}

    static List<String> builtInNames() {
        return BUILT_IN.stream().map(Fault::name).toList();
    }

    static List<Fault> chosenBy(Options options) {
        Map<String, Fault> known = new LinkedHashMap<>();
        Stream.concat(BUILT_IN.stream(), options.commands().stream().map(Faults::command))
                .forEach(fault -> known.put(fault.name(), fault));
        List<String> names = options.only().orElseGet(() -> List.copyOf(known.keySet()));
        if (!known.keySet().containsAll(names)) {
            throw new IllegalArgumentException("--only must choose from " + known.keySet());
        }
        return names.stream().map(name -> requireNonNull(known.get(name))).toList();
    }

    private static void kill(HostProcess host, Order catchWriter) {
        // A connection that this life has leaked would die with it, unseen.
        exhaustPool(host, Duration.ZERO);
        host.tell(catchWriter);
        host.kill();
        host.start();
    }

    /** The host stays stopped until others have written the auction that it had locked. Then it tries its stale commit. */
    private static void freeze(HostProcess host, Inspector inspector) {
        String held = host.tell(Order.CATCH_WRITER);
        host.signal("STOP");
        awaitResumption(held, inspector);
        host.signal("CONT");
        host.tell(Order.RELEASE_WRITER);
    }

    /** The network stops in the middle of a lock holder's write, and the server is told nothing. */
    private static void stall(HostProcess host, Inspector inspector) {
        String held = host.tell(Order.CATCH_WRITER);
        host.proxy().stallDuring(() -> {
            host.tell(Order.RELEASE_WRITER);
            awaitResumption(held, inspector);
        });
    }

    private static void awaitResumption(String held, Inspector inspector) {
        String[] words = held.split(" ", -1);
        inspector.awaitResumption(AuctionId.of(words[0]), Long.parseLong(words[1]));
    }

    private static void exhaustPool(HostProcess host, Duration length) {
        host.tell(Order.TAKE_POOL);
        Waits.pause(length);
        host.tell(Order.RETURN_POOL);
    }

    private static Fault cut(String name, Cut cut) {
        return new Fault(
                name, 4, false, (host, length, inspector) -> host.proxy().cutNextCommit(cut, length));
    }

    private static Fault command(String definition) {
        String[] parts = definition.split("=", 2);
        if (parts.length < 2) {
            throw new IllegalArgumentException("--command must be NAME=TEXT");
        }
        return new Fault(parts[0], 1, true, (host, length, inspector) -> Shell.run(parts[1]));
    }
}
