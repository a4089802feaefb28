package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.BidContext;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.fraud.Signal;
import dev.outcry.fraud.Weights;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.FraudOptions;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.Stores;
import dev.outcry.spi.Traces;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where each signal begins. No store has a say in that, so memory is enough. */
class SignalsTest extends ContractBase {
    SignalsTest() {
        super(new MemoryStore(), BidRepository::locks);
    }

    @ParameterizedTest
    @CsvSource({
        "6, PT1M, PT0S, B",
        "5, PT1M, PT0S, ''",
        "6, PT1M0.000001S, PT0S, ''",
        "6, PT1M, PT43M59S, B",
        "6, PT1M, PT44M, ''"
    })
    void answersAreQuickWithinAMinuteThreeTimesAndBeforeTheLastTenMinutes(
            int bids, Duration gap, Duration wait, String suspects, Saleroom room) {
        Lot lot = lot(room, proxy("10"));
        room.advance(wait);

        alternate(room, lot, bids, gap);

        assertThat(suspects(lot, Signal.QUICK_ANSWERS)).isEqualTo(suspects);
    }

    @Test
    void sealedBidsAndOwnRaisesAnswerNobody(Saleroom room) {
        Lot sealed = lot(room, sealed("10"));
        alternate(room, sealed, 8, ofSeconds(1));

        assertThat(suspects(sealed, Signal.QUICK_ANSWERS)).isEmpty();
        assertThat(suspects(lot(room, proxy("10")).after("A 20", "A 30", "A 40", "A 50"), Signal.QUICK_ANSWERS))
                .isEmpty();
    }

    @Test
    void aRetractionCountsOnlyIfTheBidHadBeatenARival(Saleroom room) {
        Lot lot = lot(room, proxy("10").retractionCutoff(ofMinutes(1)));

        retract(lot, C, "500");
        lot.accept("B 100");
        retract(lot, C, "50");
        retract(lot, A, "500");

        assertThat(suspects(lot, Signal.HIGH_RETRACTION)).isEqualTo("A");
    }

    @Test
    void rivalsAreMatchedByNetworkAndDeviceButNotWithThemselvesOrTheSeller(Saleroom room) {
        Lot lot = lot(room, proxy("10"));
        lot.house().fraud().recordSeller(lot.id(), Shills.at("192.0.2.3").withAgent("laptop"));

        lot.accept(lot.bid("A 20").from(Shills.at("192.0.2.1").withAgent("laptop")));
        lot.accept(lot.bid("B 30").from(Shills.at("::ffff:192.0.2.1").withAgent("phone")));
        lot.accept(lot.bid("C 40").from(Shills.at("192.0.2.3").withAgent("phone")));
        lot.accept(lot.bid("D 50").from(Shills.at("192.0.2.4").withAgent(" ")));
        lot.accept(lot.bid("D 60").from(Shills.at("192.0.2.4")));
        lot.accept(lot.bid("E 70").from(Shills.at("192.0.2.5").withAgent(" ")));

        assertThat(suspects(lot, Signal.RIVAL_NETWORK)).isEqualTo("AB");
        assertThat(suspects(lot, Signal.RIVAL_DEVICE)).isEqualTo("BC");
        assertThat(suspects(lot, Signal.SELLER_NETWORK)).isEqualTo("C");
        assertThat(suspects(lot, Signal.SELLER_DEVICE)).isEqualTo("A");
    }

    @Test
    void anAccountIsNewForAWeek(Saleroom room) {
        Lot lot = lot(room, proxy("10"));

        lot.accept(
                lot.bid("A 20").from(BidContext.empty().withAccountAge(ofDays(7).minusNanos(1))));
        lot.accept(lot.bid("B 30").from(BidContext.empty().withAccountAge(ofDays(7))));

        assertThat(suspects(lot, Signal.NEW_ACCOUNT)).isEqualTo("A");
    }

    @Test
    void anErasedBidderIsNotFlaggedAgainFromTheLog(Saleroom room) {
        Lot lot = lot(room, proxy("10"));
        alternate(room, lot, 7, ofSeconds(1));
        room.advance(ofHours(1));
        assertThat(suspects(lot, Signal.QUICK_ANSWERS)).isEqualTo("AB");

        lot.house().housekeeping().erase(B);

        assertThat(suspects(lot, Signal.QUICK_ANSWERS)).isEqualTo("A");
    }

    @Test
    void aHotAuctionIsScoredOnceForHundredsOfBids(Saleroom room) {
        Shills.house(room, Shills.options()).close();
        Lot lot = room.create(proxy("10"));
        IntStream.range(20, 2_020)
                .mapToObj(amount -> room.house().placeAsync(lot.bid("A " + amount)))
                .toList()
                .forEach(Races::answerTo);
        AtomicInteger scorings = new AtomicInteger();

        room.open(AuctionHouse.builder(counting(room.repository(), scorings))
                        .withoutCloser()
                        .fraud(Shills.options()))
                .events()
                .drain(ofMinutes(1));

        assertThat(scorings).hasValue(4);
    }

    /** Each scoring asks for traces once. */
    private static BidRepository counting(BidRepository repository, AtomicInteger scorings) {
        Stores real = repository.stores();
        Traces traces = observed(Traces.class, real.traces(), (method, result) -> {
            scorings.addAndGet(method.equals("of") ? 1 : 0);
            return result;
        });
        Stores stores = new Stores(
                real.reader(),
                real.catalogue(),
                real.deadlines(),
                real.outbox(),
                real.watchlists(),
                real.restrictions(),
                traces,
                real.findings(),
                real.retention());
        return observed(BidRepository.class, repository, (method, result) -> method.equals("stores") ? stores : result);
    }

    private static <T> T observed(Class<T> type, T real, BiFunction<String, Object, Object> answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> answer.apply(method.getName(), method.invoke(real, arguments))));
    }

    /** Creates a lot in a house that flags any one signal. */
    private static Lot lot(Saleroom room, Terms.Builder terms) {
        FraudOptions options =
                Shills.options().onDemandOnly().withWeights(Weights.defaults().flaggingAt(1));
        return new Lot(Shills.house(room, options), room.create(terms).id());
    }

    private static void alternate(Saleroom room, Lot lot, int bids, Duration gap) {
        for (int i = 0; i < bids; i++) {
            room.advance(gap);
            lot.accept((i % 2 == 0 ? "A " : "B ") + (20 + 10 * i));
        }
    }

    private static void retract(Lot lot, UserId bidder, String amount) {
        lot.house()
                .asBidder(bidder)
                .retract(lot.id(), lot.accept(bidder.value() + " " + amount).entry())
                .orThrow();
    }

    private static String suspects(Lot lot, Signal signal) {
        return lot.house().fraud().score(lot.id()).stream()
                .filter(flag -> flag.score().signals().contains(signal))
                .map(flag -> flag.bidder().value())
                .sorted()
                .collect(Collectors.joining());
    }
}
