package dev.outcry.examples.marketplace;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.events.PublicEvent;
import dev.outcry.events.Subscription;
import dev.outcry.events.Watcher;
import dev.outcry.house.AuctionHouse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/**
 * Streams a lot's public events as server-sent events. Each one's id is its sequence number, which a browser sends back
 * when it reconnects, so it misses nothing and the server remembers nothing.
 */
@RestController
class LiveFeed {
    /** A stream ends after this long, which frees the watch of a visitor who has left. The others reconnect. */
    private static final Duration LIFETIME = Duration.ofMinutes(1);

    private final AuctionHouse house;
    private final Set<SseEmitter> streams = ConcurrentHashMap.newKeySet();

    LiveFeed(AuctionHouse house) {
        this.house = house;
    }

    @GetMapping("/api/lots/{id}/events")
    SseEmitter follow(
            @PathVariable AuctionId id,
            @RequestParam Optional<Long> after,
            @RequestHeader("Last-Event-ID") Optional<Long> lastSeen)
            throws IOException {
        AuctionView now = house.view(id).orElseThrow(Problems::unknownLot);
        SseEmitter stream = new SseEmitter(LIFETIME.toMillis());
        stream.send(SseEmitter.event().reconnectTime(500));

        Subscription watch = house.events().watch(id, lastSeen.or(() -> after).orElse(now.sequence()), new Watcher() {
            @Override
            public void on(PublicEvent event) throws IOException {
                stream.send(
                        SseEmitter.event().id(Long.toString(event.sequence())).data(event));
            }

            @Override
            public void dropped(Watcher.Cause cause) {
                stream.complete();
            }
        });
        streams.add(stream);
        stream.onTimeout(stream::complete);
        stream.onCompletion(() -> {
            watch.close();
            streams.remove(stream);
        });
        return stream;
    }

    /** Ends every stream, or a graceful shutdown would wait for them. */
    @EventListener(ContextClosedEvent.class)
    void hangUp() {
        streams.forEach(SseEmitter::complete);
    }
}
