package dev.outcry.torture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import dev.outcry.events.Event;
import dev.outcry.events.EventType;
import dev.outcry.testkit.history.Answer;
import dev.outcry.testkit.history.Call;
import dev.outcry.testkit.history.Sighting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * What one life of one host sent, heard and saw, a line each. The file is mapped, so a line outlives {@code kill -9} without
 * costing a system call. Thread-safe.
 */
final class Journal {
    /** The file is sparse: only what is written takes room. */
    private static final int CAPACITY = Integer.MAX_VALUE;

    private final ByteBuffer file;
    private final AtomicLong calls = new AtomicLong();

    Journal(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, CREATE_NEW, READ, WRITE)) {
            file = channel.map(FileChannel.MapMode.READ_WRITE, 0, CAPACITY);
        }
    }

    /** Notes a bid that is about to be sent, and returns the number of the call. */
    long sending(Bid bid) {
        long call = calls.incrementAndGet();
        write(
                "sent",
                call,
                bid.auction().value(),
                bid.bidder().value(),
                bid.amount().minorUnits(),
                bid.amount().currency(),
                bid.request().value(),
                bid.kind(),
                bid.units(),
                bid.allOrNothing());
        return call;
    }

    void heard(long call, Answer answer) {
        if (answer instanceof Answer.Accepted accepted) {
            write("accepted", call, accepted.entry(), micros(accepted.at()), accepted.replayed());
        } else if (answer instanceof Answer.Refused refused) {
            write("refused", call, refused.reason(), micros(refused.at()));
        } else {
            write(answer instanceof Answer.Failed ? "failed" : "unknown", call);
        }
    }

    void saw(Event event) {
        write("saw", event.auction().value(), event.sequence(), event.type());
    }

    /** Reads the journal of a host that has ended. Calls come in the order of their answers, and the unanswered last. */
    static void read(Path path, Consumer<Call> calls, Consumer<Sighting> sightings) {
        Map<String, Call> open = new HashMap<>();
        forEachLine(path, line -> {
            String[] words = line.split(" ", -1);
            long time = Long.parseLong(words[0]);
            switch (words[1]) {
                case "saw" ->
                    sightings.accept(new Sighting(
                            AuctionId.of(words[2]), Long.parseLong(words[3]), EventType.valueOf(words[4]), time));
                case "sent" -> open.put(words[2], Call.unanswered(bid(words), time));
                default -> {
                    Call sent = requireNonNull(open.remove(words[2]));
                    calls.accept(new Call(sent.bid(), sent.sentAt(), time, answer(words)));
                }
            }
        });
        open.values().forEach(calls);
    }

    private void write(Object... words) {
        StringBuilder line = new StringBuilder(128).append(System.nanoTime());
        for (Object word : words) {
            line.append(' ').append(word);
        }
        byte[] bytes = line.append('\n').toString().getBytes(UTF_8);
        synchronized (this) {
            file.put(bytes);
        }
    }

    /** The first zero ends the journal, and drops any line that a kill cut short. */
    private static void forEachLine(Path path, Consumer<String> use) {
        try (FileChannel channel = FileChannel.open(path, READ)) {
            ByteBuffer file = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            for (int at = 0; at < file.limit() && file.get(at) != 0; at++) {
                if (file.get(at) == '\n') {
                    byte[] line = new byte[at + 1 - file.position()];
                    file.get(line);
                    use.accept(new String(line, 0, line.length - 1, UTF_8));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Bid bid(String[] words) {
        return new Bid(
                AuctionId.of(words[3]),
                UserId.of(words[4]),
                Money.ofMinor(Long.parseLong(words[5]), words[6]),
                Integer.parseInt(words[9]),
                Boolean.parseBoolean(words[10]),
                RequestId.of(words[7]),
                Bid.Kind.valueOf(words[8]),
                Optional.empty());
    }

    private static Answer answer(String[] words) {
        return switch (words[1]) {
            case "accepted" ->
                new Answer.Accepted(Long.parseLong(words[3]), time(words[4]), Boolean.parseBoolean(words[5]));
            case "refused" -> new Answer.Refused(Reason.valueOf(words[3]), time(words[4]));
            case "failed" -> new Answer.Failed();
            default -> new Answer.Unknown();
        };
    }

    private static long micros(Instant time) {
        return Duration.between(Instant.EPOCH, time).toNanos() / 1_000;
    }

    private static Instant time(String micros) {
        return Instant.EPOCH.plus(Long.parseLong(micros), ChronoUnit.MICROS);
    }
}
