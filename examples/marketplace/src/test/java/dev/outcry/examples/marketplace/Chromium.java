package dev.outcry.examples.marketplace;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.outcry.testkit.contract.Prerequisite;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, driven over the W3C WebDriver protocol. */
final class Chromium implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile("started successfully on port (\\d+)");

    private final Process driver;
    private String session;

    private Chromium(Process driver) {
        this.driver = driver;
    }

    static Chromium start(Path scratch) throws IOException {
        String browser = onPath("chromium");
        Path log = scratch.resolve("chromedriver.log");
        Chromium chromium = new Chromium(new ProcessBuilder(onPath("chromedriver"), "--port=0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start());
        try {
            chromium.connect(browser, log);
            return chromium;
        } catch (RuntimeException failure) {
            chromium.close();
            throw failure;
        }
    }

    Window open(String url) {
        Window window = new Window(
                this,
                command("/window/new", Map.of("type", "window")).get("handle").asText());
        window.visit(url);
        return window;
    }

    JsonNode command(String path, Map<String, ?> body) {
        Reply reply = Reply.to("POST", session + path, body).join();
        if (reply.status() != 200) {
            throw new IllegalStateException(path + ": " + reply.text("/value/message"));
        }
        return reply.json().get("value");
    }

    @Override
    public void close() {
        try {
            if (session != null) {
                Reply.to("DELETE", session, null).join();
            }
        } finally {
            driver.descendants().forEach(ProcessHandle::destroy);
            driver.destroy();
        }
    }

    private void connect(String browser, Path log) {
        Matcher port =
                await().atMost(Duration.ofMinutes(1)).until(() -> PORT.matcher(Files.readString(log)), Matcher::find);
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--window-size=1440,1000"));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start as root with its sandbox on.
            flags.add("--no-sandbox");
        }
        session = "http://127.0.0.1:" + port.group(1) + "/session";
        Map<String, ?> options = Map.of("goog:chromeOptions", Map.of("binary", browser, "args", flags));
        session += "/"
                + command("", Map.of("capabilities", Map.of("alwaysMatch", options)))
                        .get("sessionId")
                        .asText();
    }

    private static String onPath(String program) {
        String found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst()
                .orElse(null);
        return Prerequisite.require(
                found, "the browser tests", "put chromium and chromedriver on PATH, or run scripts/test");
    }
}
