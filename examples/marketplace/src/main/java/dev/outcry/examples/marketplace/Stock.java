package dev.outcry.examples.marketplace;

import dev.outcry.BuyNow;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** The demo's lots that stand alone. To show other terms, add an item here: the pages draw whatever the view holds. */
final class Stock {
    static final List<Item> ITEMS = List.of(
            new Item(
                    "camera",
                    "Optics",
                    "Rangefinder camera",
                    "Chrome body, 50 mm lens and a true shutter.",
                    open(Terms.proxy(usd("240")), 4).reserve(usd("300"))),
            new Item(
                    "chair",
                    "Home",
                    "Teak lounge chair",
                    "A sculpted frame, newly covered in mustard wool.",
                    open(Terms.standard(usd("180")), 7)),
            new Item(
                    "watch",
                    "Collectibles",
                    "Hand-wound field watch",
                    "A 36 mm steel case on its first strap. Serviced this year.",
                    Terms.sealed(usd("150"))
                            .increments(Increments.fixed(usd("25")))
                            .secondPrice()
                            .runsFor(Duration.ofMinutes(9))),
            new Item(
                    "turntable",
                    "Collectibles",
                    "Walnut turntable",
                    "Belt drive, with a new stylus and a quiet motor.",
                    open(Terms.proxy(usd("90")), 12).buyNow(usd("320"), BuyNow.Until.PRICE_REACHED)),
            new Item(
                    "van",
                    "Services",
                    "Deliver 40 crates across town",
                    "One van for one morning. Carriers compete, and the lowest price wins.",
                    open(Terms.standard(usd("600")).reverse(), 16)),
            new Item(
                    "vases",
                    "Home",
                    "Three stoneware vases",
                    "Thrown by hand and salt glazed. No chips or repairs.",
                    open(Terms.proxy(usd("35")), 25)),
            new Item(
                    "tulips",
                    "Produce",
                    "Tulips by the bunch",
                    "Fifty stems a bunch, cut this morning.",
                    Terms.clock(usd("40"), usd("0.50"), Duration.ofSeconds(5))
                            .floor(usd("18"))
                            .quantity(60)
                            .runsFor(Duration.ofSeconds(270))),
            new Item(
                    "tickets",
                    "Art",
                    "Front-row concert seats",
                    "A string quartet, on the last night of the season.",
                    open(Terms.standard(usd("50")), 3).quantity(12).uniformPrice()),
            new Item(
                    "coffee",
                    "Produce",
                    "Green coffee by the sack",
                    "Twenty sacks of 30 kg, washed and from one harvest.",
                    Terms.sealed(usd("190"))
                            .increments(Increments.fixed(usd("10")))
                            .quantity(20)
                            .runsFor(Duration.ofMinutes(11))),
            new Item(
                    "solar",
                    "Services",
                    "Fit a solar roof",
                    "Supply and fit twelve panels. The buyer weighs price against lead time.",
                    open(Terms.rankOnly(usd("9000")), 4)
                            .increments(Increments.percent(1))
                            .buyerAwards()),
            new Item(
                    "telescope",
                    "Optics",
                    "Brass telescope",
                    "An 80 mm refractor on its mahogany tripod.",
                    open(Terms.proxy(usd("320")), 30),
                    Duration.ofMinutes(20)));

    private Stock() {}

    static Terms.Builder open(Terms.Builder format, int minutes) {
        return format.increments(Increments.ebayUs())
                .softClose(SoftClose.countingFromBid(Duration.ofSeconds(20), Duration.ofSeconds(30)))
                .runsFor(Duration.ofMinutes(minutes));
    }

    static Money usd(String amount) {
        return Money.of(amount, "USD");
    }

    /** @param preview how long it is on show before bidding starts */
    record Item(String name, String category, String title, String description, Terms.Builder draft, Duration preview) {
        Item(String name, String category, String title, String description, Terms.Builder draft) {
            this(name, category, title, description, draft, Duration.ZERO);
        }

        Product product(int edition) {
            return new Product(name + "-" + edition, title, description, category, name);
        }

        Terms terms(UserId seller) {
            Terms.Builder terms = draft.build().toBuilder().seller(seller);
            return (preview.isZero() ? terms : terms.startsAt(Instant.now().plus(preview))).build();
        }
    }
}
