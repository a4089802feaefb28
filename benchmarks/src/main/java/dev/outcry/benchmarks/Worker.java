package dev.outcry.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.HdrHistogram.Histogram;

/**
 * One of several bidding processes. It takes a table prefix, a number of callers and then options. It says when it is
 * ready, starts on a line of input, and prints its result and the number of all the bids that it had accepted.
 */
public final class Worker {
    static final String READY = "ready";

    private Worker() {}

    public static void main(String[] args) throws IOException {
        Options options = Options.parse(List.of(args).subList(2, args.length), System.getenv());
        Store store = options.stores().get(0);
        try (RecipePools pools = new RecipePools(store, options.redis());
                Contender contender = options.baselines().isEmpty()
                        ? Outcry.joining(store, args[0])
                        : new HandWritten(
                                new Baseline(
                                        options.baselines().get(0),
                                        options.pools().get(0)),
                                Workload.HOT.mix(),
                                new RecipeTables(store, args[0]),
                                pools)) {
            System.out.println(READY);
            if (System.in.read() >= 0) {
                Traffic traffic = new Traffic(contender, Workload.HOT);
                System.out.println(
                        encode(Load.closedLoop(Integer.parseInt(args[1])).apply(traffic, options.measure())));
                System.out.println(traffic.accepted());
            }
        }
    }

    static String encode(Result result) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * Long.BYTES + result.latency().getNeededByteBufferCapacity());
        bytes.putLong(result.accepted())
                .putLong(result.refused())
                .putLong(result.busy())
                .putLong(result.nanos());
        result.latency().encodeIntoByteBuffer(bytes);
        return Base64.getEncoder().encodeToString(Arrays.copyOf(bytes.array(), bytes.position()));
    }

    static Result decode(String line) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(line));
        return new Result(
                bytes.getLong(),
                bytes.getLong(),
                bytes.getLong(),
                bytes.getLong(),
                Histogram.decodeFromByteBuffer(bytes, 0));
    }
}
