package dev.outcry.torture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link Host} as the torture sees it, through all of its lives. One fault at a time may use it. */
final class HostProcess {
    /** A JVM lives for seconds and shares two cores, so the optimising compiler would cost more than it saves. */
    private static final List<String> JVM_OPTIONS =
            List.of("-Xms128m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData");

    private final Run run;
    private final int number;
    private final Proxy proxy;
    private final Consumer<Throwable> onDeath;
    private final AtomicLong bids = new AtomicLong();
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Process> running = new AtomicReference<>();
    private int lives;

    HostProcess(Run run, int number, Consumer<Throwable> onDeath) {
        this.run = run;
        this.number = number;
        this.proxy = new Proxy(run.options().url(number));
        this.onDeath = onDeath;
    }

    /** Returns once the host is bidding. */
    void start() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Host.class.getName()));
        command.addAll(List.of(Integer.toString(number), Integer.toString(++lives), proxy.url()));
        command.addAll(run.words());
        Process process = Shell.start(
                new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.appendTo(log().toFile())));
        running.set(process);
        Waits.inBackground(() -> listenTo(process));
        awaitReply("it is ready");
    }

    String tell(Order order) {
        PrintWriter orders = new PrintWriter(process().getOutputStream(), true, UTF_8);
        orders.println(order);
        return awaitReply("it answers " + order);
    }

    void signal(String name) {
        Shell.run("kill -s " + name + " " + process().pid());
    }

    /** Sends SIGKILL, which ends a stopped process too. */
    void kill() {
        Process process = running.getAndSet(null);
        if (process != null) {
            process.toHandle().destroyForcibly();
            Waits.forResult(this + " is dead", process.onExit());
        }
    }

    Proxy proxy() {
        return proxy;
    }

    /** Returns at least how many distinct bids it has sent. */
    long bids() {
        return bids.get();
    }

    List<Path> journals() {
        return IntStream.rangeClosed(1, lives)
                .mapToObj(life -> run.journal(number, life))
                .toList();
    }

    @Override
    public String toString() {
        return "host " + number;
    }

    private Process process() {
        return requireNonNull(running.get());
    }

    private Path log() {
        return run.folder().resolve("host-" + number + ".log");
    }

    private void listenTo(Process process) {
        process.inputReader(UTF_8).lines().forEach(line -> {
            if (line.equals(Host.PROGRESS)) {
                bids.addAndGet(Callers.BIDS_PER_REPORT);
            } else {
                replies.add(line);
            }
        });
        if (process.equals(running.get())) {
            onDeath.accept(new IllegalStateException(this + " ended by itself: see " + log()));
        }
    }

    private String awaitReply(String goal) {
        try {
            String reply = replies.poll(Waits.LIMIT.toSeconds(), TimeUnit.SECONDS);
            if (reply == null) {
                throw new IllegalStateException("Gave up on " + this + ", waiting until " + goal);
            }
            return reply;
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupt);
        }
    }
}
