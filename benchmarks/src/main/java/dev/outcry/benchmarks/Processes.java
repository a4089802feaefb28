package dev.outcry.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Bids from several JVMs on the same tables. A baseline's pool is shared out among them. */
record Processes(Store store, int processes, int callersEach, Duration jit) implements Load {
    private static final int ROUNDS_IN_ONE = 12;

    @Override
    public Result apply(Traffic traffic, Timing round) {
        Timing timing = stretch(round);
        List<Process> workers = new ArrayList<>();
        try {
            for (int i = 0; i < processes; i++) {
                workers.add(new ProcessBuilder(command(traffic.address(), timing))
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start());
            }
            for (Process worker : workers) {
                Expect.equal("a worker's greeting", Worker.READY, lineFrom(worker));
            }
            for (Process worker : workers) {
                worker.getOutputStream().write('\n');
                worker.getOutputStream().flush();
            }
            List<Result> results = new ArrayList<>();
            for (Process worker : workers) {
                results.add(Worker.decode(lineFrom(worker)));
                traffic.acceptedElsewhere(Long.parseLong(lineFrom(worker)));
            }
            return Result.sum(results, timing.measured().toNanos());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            workers.forEach(worker -> worker.destroyForcibly().onExit().join());
        }
    }

    /**
     * The workers compete for the cores while each compiles the same code, so each has the warm-up of all of them. That leaves time
     * for one run only, which is as long as several rounds.
     */
    private Timing stretch(Timing round) {
        return new Timing(
                round.warmUp().plus(jit.multipliedBy(processes)),
                round.measured().multipliedBy(ROUNDS_IN_ONE));
    }

    private List<String> command(Contender.Address address, Timing timing) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Worker.class.getName(),
                address.prefix(),
                String.valueOf(callersEach),
                "--stores=" + Options.argument(store.kind()),
                "--warmup=" + timing.warmUp().toMillis() / 1e3,
                "--time=" + timing.measured().toMillis() / 1e3,
                "--baselines="
                        + address.baseline()
                                .map(baseline -> Options.argument(baseline.recipe()))
                                .orElse("none")));
        address.baseline().ifPresent(baseline -> command.add("--pools=" + Math.max(1, baseline.pool() / processes)));
        return command;
    }

    private static String lineFrom(Process worker) throws IOException {
        String line = worker.inputReader(UTF_8).readLine();
        if (line == null) {
            throw new IOException("A worker ended early");
        }
        return line;
    }
}
