package dev.outcry.torture;

import static java.time.Duration.ofMillis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Stands on loopback between one host and the servers of its URL, and breaks connections on request. Thread-safe. */
final class Proxy {
    private static final Pattern URL = Pattern.compile("(.*?//)([^/?]+)(.*)");
    private static final Pattern ADDRESS = Pattern.compile("([\\w.-]+):(\\d+)");
    private static final int BUFFER = 64 * 1024;

    /** Long enough for a server to commit. */
    private static final Duration COMMIT_TIME = ofMillis(100);

    private final String url;
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable Ambush> ambush = new AtomicReference<>();
    private volatile CompletableFuture<Boolean> passable = CompletableFuture.completedFuture(true);

    Proxy(String serverUrl) {
        Matcher parts = URL.matcher(serverUrl);
        if (!parts.matches() || !ADDRESS.matcher(parts.group(2)).find()) {
            throw new IllegalArgumentException("--url must name a host and a port");
        }
        String addresses = ADDRESS.matcher(parts.group(2))
                .replaceAll(
                        server -> listenFor(new InetSocketAddress(server.group(1), Integer.parseInt(server.group(2)))));
        url = parts.group(1) + addresses + parts.group(3);
    }

    /** Returns the URL that leads through this proxy. */
    String url() {
        return url;
    }

    int connections() {
        return links.size();
    }

    /** Breaks the connection of the next commit, and returns when that is done. Only a late commit uses the delay. */
    void cutNextCommit(Cut cut, Duration delay) {
        Ambush next = new Ambush(cut, delay, new CompletableFuture<>());
        ambush.set(next);
        Waits.forResult("a commit passes the proxy", next.sprung());
    }

    /** Breaks every connection, wherever it has got to. */
    void cutAll() {
        links.forEach(Link::close);
    }

    /** Lets every request through only half-way while something else is done, and closes no connection. */
    void stallDuring(Runnable meanwhile) {
        passable = new CompletableFuture<>();
        meanwhile.run();
        passable.complete(true);
    }

    private String listenFor(InetSocketAddress server) {
        try {
            ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
            Waits.inBackground(() -> admit(door, server));
            return door.getInetAddress().getHostAddress() + ":" + door.getLocalPort();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void admit(ServerSocket door, InetSocketAddress server) {
        try (door) {
            while (true) {
                Link link = new Link(door.accept());
                links.add(link);
                Waits.inBackground(() -> link.carryRequests(server));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void hangUp(Socket socket) {
        try {
            socket.close();
        } catch (IOException alreadyBroken) {
            // It carries nothing more either way.
        }
    }

    private record Ambush(Cut cut, Duration delay, CompletableFuture<Boolean> sprung) {}

    /** One connection. */
    private final class Link {
        private final Socket client;
        private final Socket server = new Socket();
        private volatile boolean muted;

        Link(Socket client) {
            this.client = client;
        }

        void carryRequests(InetSocketAddress address) {
            CommitSpotter spotter = new CommitSpotter();
            byte[] bytes = new byte[BUFFER];
            try {
                server.connect(address);
                server.setTcpNoDelay(true);
                client.setTcpNoDelay(true);
                Waits.inBackground(this::carryAnswers);
                for (int length; (length = client.getInputStream().read(bytes)) > 0; ) {
                    Ambush waiting = spotter.isCommit(bytes, length) ? ambush.getAndSet(null) : null;
                    if (waiting != null) {
                        spring(waiting, Arrays.copyOf(bytes, length));
                        return;
                    }
                    forward(bytes, length);
                }
            } catch (IOException broken) {
                // One end has gone, and the other learns of it below.
            } finally {
                close();
            }
        }

        private void forward(byte[] bytes, int length) throws IOException {
            int atOnce = passable.isDone() ? length : length / 2;
            server.getOutputStream().write(bytes, 0, atOnce);
            passable.join();
            server.getOutputStream().write(bytes, atOnce, length - atOnce);
        }

        private void carryAnswers() {
            byte[] bytes = new byte[BUFFER];
            try {
                for (int length; (length = server.getInputStream().read(bytes)) > 0; ) {
                    if (!muted) {
                        client.getOutputStream().write(bytes, 0, length);
                    }
                }
            } catch (IOException broken) {
                // As above.
            } finally {
                if (!muted) {
                    close();
                }
            }
        }

        private void spring(Ambush waiting, byte[] commit) throws IOException {
            muted = true;
            try {
                if (waiting.cut() == Cut.LATE) {
                    hangUp(client);
                    Waits.pause(waiting.delay());
                }
                if (waiting.cut() != Cut.BEFORE) {
                    server.getOutputStream().write(commit);
                }
                if (waiting.cut() == Cut.AFTER || waiting.cut() == Cut.LATE) {
                    Waits.pause(COMMIT_TIME);
                }
            } finally {
                waiting.sprung().complete(true);
            }
        }

        void close() {
            hangUp(client);
            hangUp(server);
            links.remove(this);
        }
    }
}
