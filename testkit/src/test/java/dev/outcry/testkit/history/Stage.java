package dev.outcry.testkit.history;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.testkit.SettableClock;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Two houses on one store and one auction, with a record of what their callers and their subscriber were told. */
final class Stage implements AutoCloseable {
    static final AuctionId LOT = AuctionId.of("lot");

    final SettableClock clock = SettableClock.at(Instant.parse("2030-01-01T00:00:00Z"));
    final List<Call> calls = new CopyOnWriteArrayList<>();
    final List<Sighting> sightings = new CopyOnWriteArrayList<>();
    final AuctionHouse here;
    final AuctionHouse there;

    private final LocklessStore store;
    private final AtomicLong moment = new AtomicLong();

    Stage(Terms.Builder terms, Function<Clock, LocklessStore> newStore) {
        store = newStore.apply(clock);
        here = AuctionHouse.builder(store).withoutCloser().build();
        there = AuctionHouse.builder(store).withoutCloser().build();
        here.events().subscribe("witness", event -> sightings.add(Sighting.of(event, moment.incrementAndGet())));
        here.create(LOT, terms.runsFor(ofMinutes(1)).build());
    }

    static Money dollars(long amount) {
        return Money.ofMinor(100 * amount, "USD");
    }

    /** The same bidder and amount make the same request. */
    void place(AuctionHouse house, String bidder, long amount) {
        Bid bid = Bid.of(LOT, UserId.of(bidder), dollars(amount), RequestId.of(bidder + amount));
        long sentAt = moment.incrementAndGet();
        Answer answer = Answer.of(house.place(bid));
        calls.add(new Call(bid, sentAt, moment.incrementAndGet(), answer));
    }

    void closeTheAuction() {
        clock.advance(ofMinutes(1));
        here.runDue();
        deliver();
    }

    void deliver() {
        assertThat(here.events().drain(ofMinutes(1))).isTrue();
    }

    Verdict verdict() {
        HistoryChecker checker = new HistoryChecker();
        calls.forEach(checker::add);
        sightings.forEach(checker::add);
        return checker.check(store.stores());
    }

    @Override
    public void close() {
        here.close();
        there.close();
    }
}
