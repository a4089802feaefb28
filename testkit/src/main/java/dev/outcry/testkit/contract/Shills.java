package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.user;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidContext;
import dev.outcry.UserId;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Trace;
import dev.outcry.house.AuctionHouse;
import dev.outcry.house.FraudOptions;
import dev.outcry.spi.ReadSet;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.IntStream;

/** The shorthand of the fraud tests. Its addresses are those set aside for documentation, and are never contacted. */
public final class Shills {
    public static final String HOME = "192.0.2.1";
    public static final UserId SELLER = user("seller");

    private Shills() {}

    /** Returns options with a secret, under which nothing waits. */
    public static FraudOptions options() {
        return FraudOptions.defaults()
                .withSecret("sixteen bytes or more".getBytes(UTF_8))
                .withPace(ofMillis(1));
    }

    public static AuctionHouse house(Saleroom room, FraudOptions options) {
        return room.open(
                room.builder().withoutCloser().sweepInterval(ofMillis(100)).fraud(options));
    }

    public static BidContext at(String addressLiteral) {
        try {
            return BidContext.empty().withAddress(InetAddress.getByName(addressLiteral));
        } catch (UnknownHostException malformed) {
            throw new IllegalArgumentException(malformed);
        }
    }

    /** Creates a lot that the seller listed from home. */
    public static Lot listed(AuctionHouse house, String id) {
        Lot lot = new Lot(house, AuctionId.of(id));
        house.create(lot.id(), proxy("10").seller(SELLER).build());
        house.fraud().recordSeller(lot.id(), at(HOME).withAgent("the seller's laptop"));
        return lot;
    }

    /** Has a user bid from the seller's home, and returns the flag that earns them. */
    public static Flag caught(Lot lot, String bid) {
        Bid placed = lot.bid(bid).from(at(HOME));
        lot.accept(placed);
        lot.house().fraud().score(lot.id());
        return lot.house().fraud().flag(lot.id(), placed.bidder()).orElseThrow();
    }

    static List<Flag> flags(AuctionHouse house, FlagStatus status) {
        return Lot.allPages(2, paging -> house.fraud().flags(status, paging));
    }

    /** Returns what is stored of the seller's and the first few bidders' contexts. */
    static List<Trace> traces(Saleroom room, Lot lot) {
        return room.repository()
                .stores()
                .traces()
                .of(IntStream.range(0, 5)
                        .mapToObj(paddle -> new ReadSet.Paddle(lot.id(), paddle))
                        .toList());
    }
}
