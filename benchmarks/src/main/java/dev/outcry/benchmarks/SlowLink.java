package dev.outcry.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A loopback proxy to a database that holds every byte back in both directions, as a cloud's network does. */
final class SlowLink implements AutoCloseable {
    private final Store store;
    private final URI server;
    private final long oneWayNanos;
    private final ServerSocket listener;
    private final ExecutorService readers = Executors.newCachedThreadPool();

    SlowLink(Store store, Duration roundTrip) throws IOException {
        this.store = store;
        this.server = URI.create(store.url().substring("jdbc:".length()));
        if (server.getHost() == null || server.getPort() < 0) {
            throw new IllegalArgumentException("A delay needs a JDBC URL with one host and its port");
        }
        this.oneWayNanos = roundTrip.toNanos() / 2;
        this.listener = new ServerSocket(0, 256, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        readers.execute(this::accept);
    }

    /** Returns the same database, reached through this link. */
    Store store() {
        return new Store(
                store.kind(),
                store.url().replace(server.getHost() + ":" + server.getPort(), "127.0.0.1:" + listener.getLocalPort()));
    }

    private void accept() {
        try (listener) {
            while (true) {
                Socket client = listener.accept();
                Socket database = new Socket(server.getHost(), server.getPort());
                readers.execute(() -> relay(client, database));
                readers.execute(() -> relay(database, client));
            }
        } catch (IOException closed) {
            // Clients that come later are refused, and say so.
        }
    }

    /** Reads and writes on different threads, so that messages sent back to back share one delay. */
    private void relay(Socket from, Socket to) {
        ExecutorService writer = Executors.newSingleThreadExecutor();
        try {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[65_536];
            InputStream in = from.getInputStream();
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                byte[] bytes = Arrays.copyOf(buffer, length);
                long due = System.nanoTime() + oneWayNanos;
                writer.execute(() -> deliver(bytes, due, to));
            }
        } catch (IOException hungUp) {
            // The same as the end of the stream.
        } finally {
            writer.execute(() -> hangUp(to));
            writer.shutdown();
        }
    }

    private static void deliver(byte[] bytes, long due, Socket to) {
        Crowd.waitUntil(due);
        try {
            to.getOutputStream().write(bytes);
        } catch (IOException hungUp) {
            hangUp(to);
        }
    }

    private static void hangUp(Socket socket) {
        try {
            socket.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Takes no more connections. Those that are open end when their clients close them. */
    @Override
    public void close() throws IOException {
        listener.close();
        readers.shutdown();
    }
}
