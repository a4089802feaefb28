package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.clock;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.rankOnly;
import static dev.outcry.testkit.contract.Notation.standard;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.outcry.AuctionId;
import dev.outcry.BuyNow;
import dev.outcry.Increments;
import dev.outcry.Paging;
import dev.outcry.PaymentReference;
import dev.outcry.Relist;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.events.Event;
import dev.outcry.events.EventType;
import dev.outcry.house.Admin;
import dev.outcry.spi.BidRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Views and events go through Jackson with its default settings and its modules for times and optionals. */
class JsonTest extends ContractBase {
    private final ObjectMapper json = new ObjectMapper().registerModules(new JavaTimeModule(), new Jdk8Module());

    JsonTest() {
        super(new MemoryStore(), BidRepository::locks);
    }

    @Test
    void viewsPublicEventsAndResultsComeBackAsTheyWent(Saleroom room) throws Exception {
        Lot lot = room.create(proxy("10").buyNow(usd("500"), BuyNow.Until.PRICE_REACHED))
                .after("A 50");
        List<Object> values = new ArrayList<>(List.of(lot.place("B 70"), lot.place("C 1"), lot.view()));
        values.add(room.house().view(lot.id(), A).orElseThrow());
        room.advance(ofHours(1));
        values.add(lot.view());
        values.addAll(room.house().events().replay(lot.id(), 0, 100));
        values.addAll(lot.history());
        for (Terms.Builder terms : List.of(clock("100", "5").quantity(3), rankOnly("100", "1"))) {
            values.add(room.create(terms).place("A 100"));
        }
        values.add(Paging.after("1.YQ", 10));

        for (Object value : values) {
            assertThat(json.readValue(json.writeValueAsString(value), value.getClass()))
                    .isEqualTo(value);
        }
        assertThat(tree(room.house().history(lot.id(), Paging.first(1)))
                        .at("/next/cursor")
                        .asText())
                .isNotEmpty();
    }

    @Test
    void everyKindOfEventIsWrittenWithItsEnvelope(Saleroom room) throws Exception {
        List<Event> events = Stream.of(eventfulLot(room), lotWithAReturningBid(room), declinedLot(room))
                .flatMap(lot -> Inbox.wholeStory(room, lot).stream())
                .toList();

        assertThat(events).extracting(Event::type).contains(EventType.values());
        for (Event event : events) {
            JsonNode tree = tree(event);
            assertThat(tree.at("/envelope/type").asText())
                    .isEqualTo(event.type().name());
            assertThat(tree.at("/envelope/sequence").asLong()).isEqualTo(event.sequence());
            assertThat(tree.at("/envelope/listing/id/value").asText())
                    .isEqualTo(event.auction().value());
            assertThat(tree.size()).isEqualTo(event.getClass().getRecordComponents().length);
        }
    }

    @Test
    void theOperatorsViewsAreWrittenWithTheirSecrets(Saleroom room) throws Exception {
        Lot lot = room.create(proxy("10").reserve(usd("99"))).after("A 50");

        assertThat(tree(lot.detail()).at("/terms/reserve/minorUnits").asLong()).isEqualTo(9_900);
        assertThat(tree(lot.timeline()).at("/2/amount/minorUnits").asLong()).isEqualTo(5_000);
    }

    private JsonNode tree(Object value) throws Exception {
        return json.readTree(json.writeValueAsString(value));
    }

    private static Lot lotWithAReturningBid(Saleroom room) {
        return room.create(standard("10", "1").quantity(10)).after("A all 4 at 10", "B all 7 at 11", "C 5 at 12");
    }

    private static Lot declinedLot(Saleroom room) {
        Lot lot = room.create(rankOnly("100", "1").buyerAwards()).after("A 90");
        room.advance(ofHours(1));
        room.admin().declineBids(lot.id(), OPERATOR, WHY).orThrow();
        return lot;
    }

    private static Lot eventfulLot(Saleroom room) {
        Terms.Builder terms = proxy("10")
                .reserve(usd("900"))
                .deposit(usd("5"))
                .maximumMayBeLowered()
                .retractionCutoff(ofMinutes(1))
                .softClose(SoftClose.addingToEnd(ofMinutes(30), ofSeconds(1)))
                .endingSoon(ofMinutes(5))
                .relist(Relist.upTo(1).after(ofDays(9)));
        Lot lot = room.create(terms);
        AuctionId id = lot.id();
        Admin admin = room.admin();
        admin.revise(id, terms.increments(Increments.fixed(usd("1"))).build(), OPERATOR, WHY);
        room.advance(ofHours(1));
        admin.cancel(id, OPERATOR, WHY);
        admin.relist(id, OPERATOR, WHY).orThrow();
        Stream.of("A", "B", "C", "D", "E")
                .forEach(name -> room.house().bidders().recordDeposit(id, user(name), new PaymentReference(name)));
        lot.after("E 15", "D 20", "C 30", "B 40", "A 90");
        room.house().asBidder(B).retract(id, lot.accept("B 50").entry());
        admin.voidBid(id, lot.accept("B 60").entry(), OPERATOR, WHY);
        admin.removeBidder(id, user("E"), OPERATOR, WHY);
        room.house().asBidder(A).lowerMaximum(id, usd("80"));
        admin.lowerReserve(id, usd("70"), OPERATOR, WHY);
        admin.pause(id, OPERATOR, WHY);
        admin.resume(id, OPERATOR, WHY);
        admin.moveEnd(id, room.clock().instant().plus(ofMinutes(30)), OPERATOR, WHY);
        lot.accept("B 75");
        room.advance(ofHours(1));
        admin.voidSale(id, A, OPERATOR, WHY);
        admin.offerSecondChance(id, ofHours(1), OPERATOR, WHY);
        room.house().asBidder(B).declineOffer(id);
        admin.offerSecondChance(id, ofHours(1), OPERATOR, WHY);
        room.advance(ofHours(1));
        admin.offerSecondChance(id, ofHours(1), OPERATOR, WHY);
        room.house().asBidder(user("D")).acceptOffer(id);
        admin.settle(id, user("D"), OPERATOR, WHY);
        return lot;
    }
}
