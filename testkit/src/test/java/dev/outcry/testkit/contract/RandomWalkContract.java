package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofMinutes;

import dev.outcry.Bid;
import dev.outcry.BuyNow;
import dev.outcry.Outcome;
import dev.outcry.OwnRaise;
import dev.outcry.Relist;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.spi.BidRepository;
import dev.outcry.testkit.SettableClock;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;

/** Any mix of bids, operator actions and clock moves keeps an auction sound. One subclass for each store is enough. */
public abstract class RandomWalkContract {
    private final StoreUnderTest<?> store;
    private Saleroom room;

    protected RandomWalkContract(StoreUnderTest<?> store) {
        this.store = store;
    }

    @Property(seed = "20400309", tries = 20, edgeCases = EdgeCasesMode.NONE)
    void theStoredStateEqualsItsLogAfterEveryStep(@ForAll("walks") ActionChain<Walk> walk) {
        walk.withInvariant(Walk::check).run();
    }

    /** The provider calls this, since jqwik takes a skip from a lifecycle method or from a try for a failure. */
    private void openRoom() {
        store.checkPrerequisites();
        SettableClock clock = SettableClock.at(Saleroom.START);
        BidRepository repository = store.emptied(Optional.of(clock));
        room = new Saleroom(repository, repository.locks(), clock);
    }

    @AfterProperty
    void closeRoom() {
        try (store) {
            if (room != null) {
                room.close();
            }
        }
    }

    @Provide
    Arbitrary<ActionChain<Walk>> walks() {
        openRoom();
        return terms().flatMap(terms -> ActionChain.startWith(() -> new Walk(room, terms))
                .withAction(
                        8,
                        step(Combinators.combine(
                                        users(),
                                        Arbitraries.integers().between(-1, 12),
                                        Arbitraries.of(Bid.Kind.USUAL, Bid.Kind.EXACT))
                                .as((user, lead, kind) -> Transformer.mutate(
                                        user + " bids " + lead + " past the next, " + kind,
                                        walk -> walk.bid(user, lead, kind)))))
                .withAction(
                        1, step(picks().map(pick -> Transformer.mutate("resend " + pick, walk -> walk.resend(pick)))))
                .withAction(
                        6,
                        step(Combinators.combine(Arbitraries.of(Walk.Move.class), users(), picks())
                                .as((move, user, pick) -> Transformer.mutate(
                                        move + " " + user + " " + pick, walk -> walk.act(move, user, pick)))))
                .withAction(
                        2,
                        step(minutes().map(span -> Transformer.mutate("advance " + span, walk -> room.advance(span)))))
                .withAction(
                        1,
                        step(minutes()
                                .map(span -> Transformer.mutate(
                                        "jump " + span, walk -> room.clock().advance(span)))))
                .withMaxTransformations(40));
    }

    private static Action.Independent<Walk> step(Arbitrary<Transformer<Walk>> transformers) {
        return () -> transformers;
    }

    private static Arbitrary<Terms> terms() {
        SoftClose soft = SoftClose.addingToEnd(ofMinutes(20), ofMinutes(5)).atMost(3);
        Relist relist = Relist.upTo(3)
                .when(Outcome.NO_BIDS, Outcome.RESERVE_NOT_MET, Outcome.SALE_VOIDED)
                .after(ofMinutes(20));
        return Arbitraries.of(Stream.of(
                        proxy("100").reserve(usd("130")).softClose(soft).maximumMayBeLowered(),
                        proxy("100")
                                .reverse()
                                .reserve(usd("70"))
                                .floor(usd("40"))
                                .maximumMayBeLowered(),
                        proxy("100").ownRaise(OwnRaise.COMPLETES_STEP).buyNow(usd("150"), BuyNow.Until.PRICE_REACHED),
                        standard("100", "1").reserve(usd("120")).softClose(soft).endingSoon(ofMinutes(10)),
                        sealed("100").secondPrice().reserve(usd("110")))
                .map(terms ->
                        terms.retractionCutoff(ofMinutes(5)).relist(relist).build())
                .toList());
    }

    private static Arbitrary<UserId> users() {
        return Arbitraries.of(A, B, C, user("D"));
    }

    private static Arbitrary<Integer> picks() {
        return Arbitraries.integers().between(0, 30);
    }

    private static Arbitrary<Duration> minutes() {
        return Arbitraries.of(1, 10, 25, 45).map(Duration::ofMinutes);
    }
}
