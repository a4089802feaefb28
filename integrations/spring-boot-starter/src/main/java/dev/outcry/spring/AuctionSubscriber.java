package dev.outcry.spring;

import dev.outcry.events.Event;
import dev.outcry.events.EventHandler;
import dev.outcry.events.SubscriberOptions;

/**
 * A bean that runs as a durable subscriber, from when every singleton is ready until the application stops. It may
 * inject the house, and {@link #handle} may be transactional. It gets each event at least once, on many threads.
 */
public interface AuctionSubscriber extends EventHandler {
    /** Returns the name that its progress is stored under. Another name is another subscriber, so keep it stable. */
    String name();

    default SubscriberOptions options() {
        return SubscriberOptions.defaults();
    }

    /** Makes one with the default options, for a {@code @Bean} method. */
    static AuctionSubscriber of(String name, EventHandler handler) {
        return new AuctionSubscriber() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public void handle(Event event) throws Exception {
                handler.handle(event);
            }
        };
    }
}
