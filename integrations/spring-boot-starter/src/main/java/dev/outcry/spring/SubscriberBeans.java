package dev.outcry.spring;

import dev.outcry.events.Event;
import dev.outcry.events.Subscription;
import dev.outcry.house.Events;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.springframework.context.SmartLifecycle;

/**
 * Runs the application's subscribers while all of its beans are alive. They start before the web server and message
 * listeners do, and stop after them. The house itself lives on until the beans that use it have been destroyed.
 */
final class SubscriberBeans implements SmartLifecycle {
    private final Events events;
    private final List<AuctionSubscriber> subscribers;
    private final Duration patience;
    private final List<Subscription> subscriptions = new ArrayList<>();
    /** Each call of a handler holds the read lock, so that whoever gets the write lock knows that none is under way. */
    private final ReadWriteLock calls = new ReentrantReadWriteLock();

    SubscriberBeans(Events events, List<AuctionSubscriber> subscribers, Duration patience) {
        this.events = events;
        this.subscribers = List.copyOf(subscribers);
        this.patience = patience;
    }

    @Override
    public synchronized void start() {
        for (AuctionSubscriber subscriber : subscribers) {
            subscriptions.add(
                    events.subscribe(subscriber.name(), subscriber.options(), event -> call(subscriber, event)));
        }
    }

    /** Waits for the calls that are under way. One that outlasts the house's patience is repeated by another process. */
    @Override
    public synchronized void stop() {
        subscriptions.forEach(Subscription::close);
        subscriptions.clear();
        try {
            if (calls.writeLock().tryLock(patience.toNanos(), TimeUnit.NANOSECONDS)) {
                calls.writeLock().unlock();
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized boolean isRunning() {
        return !subscriptions.isEmpty();
    }

    @Override
    public int getPhase() {
        return 0;
    }

    private void call(AuctionSubscriber subscriber, Event event) throws Exception {
        calls.readLock().lock();
        try {
            subscriber.handle(event);
        } finally {
            calls.readLock().unlock();
        }
    }
}
