package dev.outcry.redis;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.concurrent.CompletableFuture;

/** Passes connections from a loopback port to a server, and can hold back their bytes as a broken network does. */
final class Relay implements AutoCloseable {
    private final URI server;
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private volatile CompletableFuture<Boolean> flowing = CompletableFuture.completedFuture(true);

    Relay(URI server) throws IOException {
        this.server = server;
        inBackground(this::accept);
    }

    URI url() throws URISyntaxException {
        String host = listener.getInetAddress().getHostAddress();
        return new URI(server.getScheme(), server.getUserInfo(), host, listener.getLocalPort(), null, null, null);
    }

    void stall() {
        flowing = new CompletableFuture<>();
    }

    void resume() {
        flowing.complete(true);
    }

    @Override
    public void close() throws IOException {
        resume();
        listener.close();
    }

    private void accept() throws IOException {
        while (!listener.isClosed()) {
            Socket near = listener.accept();
            Socket far = new Socket(server.getHost(), server.getPort());
            inBackground(() -> copy(near, far));
            inBackground(() -> copy(far, near));
        }
    }

    private void copy(Socket from, Socket to) throws IOException {
        try (from;
                to) {
            byte[] buffer = new byte[8192];
            for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
                flowing.join();
                to.getOutputStream().write(buffer, 0, length);
            }
        }
    }

    private static void inBackground(Transfer transfer) {
        Thread thread = new Thread(() -> {
            try {
                transfer.run();
            } catch (IOException closed) {
                // A closed socket is how every transfer ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private interface Transfer {
        void run() throws IOException;
    }
}
