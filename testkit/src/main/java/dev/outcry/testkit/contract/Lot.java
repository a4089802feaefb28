package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.BidderView;
import dev.outcry.EntryKind;
import dev.outcry.HistoryLine;
import dev.outcry.Money;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Receipt;
import dev.outcry.RequestId;
import dev.outcry.TimelineEntry;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One auction in one house, in the few words that a test needs. Thread-safe. */
public record Lot(AuctionHouse house, AuctionId id) {
    private static final Pattern FOR_UNITS = Pattern.compile("(\\S+) (all )?(\\d+) at (.+)");

    /**
     * Writes a bid under a fresh request id: {@code "A 50"} is A's usual bid of 50 dollars, {@code "A =50"} an exact one,
     * {@code "A 3 at 50"} one for three units, and {@code "A all 3 at 50"} one for all three or none.
     */
    public Bid bid(String text) {
        Matcher several = FOR_UNITS.matcher(text);
        if (several.matches()) {
            Bid one = bid(several.group(1) + " " + several.group(4));
            int units = Integer.parseInt(several.group(3));
            return several.group(2) == null ? one.forUnits(units) : one.forAllOrNothing(units);
        }
        int space = text.indexOf(' ');
        UserId bidder = user(text.substring(0, space));
        String amount = text.substring(space + 1);
        return amount.startsWith("=")
                ? Bid.exact(id, bidder, Notation.money(amount.substring(1)), RequestId.random())
                : Bid.of(id, bidder, Notation.money(amount), RequestId.random());
    }

    public Bid purchase(String buyer, String price) {
        return Bid.buyNow(id, user(buyer), usd(price), RequestId.random());
    }

    public BidResult place(String bid) {
        return house.place(bid(bid));
    }

    /** Places a bid that must be accepted. */
    public Receipt accept(Bid bid) {
        BidResult result = house.place(bid);
        assertThat(result).isAccepted();
        return ((BidResult.Accepted) result).receipt();
    }

    public Receipt accept(String bid) {
        return accept(bid(bid));
    }

    /** Places bids that must all be accepted, in order. */
    public Lot after(String... bids) {
        Arrays.stream(bids).forEach(this::accept);
        return this;
    }

    public AuctionView view() {
        return house.view(id).orElseThrow();
    }

    public BidderView viewOf(UserId bidder) {
        return house.view(id, bidder).orElseThrow();
    }

    public AuctionDetail detail() {
        return house.admin().inspect(id).orElseThrow();
    }

    /** Returns the leader and the price, as in {@code "A at 12.50"}, or else {@code "no price"}. */
    public String lead() {
        AuctionDetail detail = detail();
        return detail.view()
                .price()
                .map(price -> at(detail.leader().orElseThrow().value(), price))
                .orElse("no price");
    }

    /** Returns the sales that stand, each as in {@code "A at 12.50"} or, for several units, {@code "A 3 at 12.50"}. */
    public List<String> sales() {
        return detail().awards().stream()
                .map(award ->
                        at(award.winner().value() + (award.units() > 1 ? " " + award.units() : ""), award.price()))
                .toList();
    }

    public List<TimelineEntry> timeline() {
        return allPages(Paging.MAX_SIZE, paging -> house.admin().timeline(id, paging));
    }

    public List<TimelineEntry> entries(EntryKind kind) {
        return timeline().stream().filter(entry -> entry.kind() == kind).toList();
    }

    public List<HistoryLine> history() {
        return allPages(Paging.MAX_SIZE, paging -> house.history(id, paging));
    }

    /** Reads a list to its end, and checks that no page is longer than asked for. */
    static <T> List<T> allPages(int size, Function<Paging, Page<T>> list) {
        List<T> items = new ArrayList<>();
        Optional<Paging> next = Optional.of(Paging.first(size));
        while (next.isPresent()) {
            Page<T> page = list.apply(next.get());
            assertThat(page.items()).hasSizeLessThanOrEqualTo(size);
            items.addAll(page.items());
            next = page.next();
        }
        return items;
    }

    private static String at(String who, Money price) {
        return who + " at " + price.toDecimal().toPlainString();
    }
}
