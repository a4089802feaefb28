package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;

/** One visitor's browser window. Each step waits until the page is ready for it. */
record Window(Chromium browser, String handle) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    void visit(String url) {
        command("/url", Map.of("url", url));
    }

    void click(String selector) {
        act(selector, "/click", Map.of());
    }

    void type(String selector, String text) {
        act(selector, "/clear", Map.of());
        act(selector, "/value", Map.of("text", text));
    }

    void shows(String selector, String text) {
        showsMatch(selector, Pattern.quote(text));
    }

    void showsMatch(String selector, String regex) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .untilAsserted(
                        () -> assertThat(run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)
                                        .asText())
                                .as(selector)
                                .containsPattern(regex));
    }

    JsonNode run(String script, Object... arguments) {
        return command("/execute/sync", Map.of("script", script, "args", arguments));
    }

    /** Tries again while the element is missing, hidden or just redrawn. */
    private void act(String selector, String action, Map<String, ?> body) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .ignoreException(IllegalStateException.class)
                .untilAsserted(() -> {
                    JsonNode element = command("/element", Map.of("using", "css selector", "value", selector));
                    browser.command("/element/" + element.elements().next().asText() + action, body);
                });
    }

    private JsonNode command(String path, Map<String, ?> body) {
        browser.command("/window", Map.of("handle", handle));
        return browser.command(path, body);
    }
}
