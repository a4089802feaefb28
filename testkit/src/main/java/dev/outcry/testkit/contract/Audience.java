package dev.outcry.testkit.contract;

import dev.outcry.AuctionId;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that one bidder and the public are given of an auction, so that two auctions can be shown to look the same. */
final class Audience {
    private Audience() {}

    /** Places the bidder's bids, and returns every plain value in the answers, views, history and events but the ids. */
    static List<Object> of(Lot lot, UserId bidder, String... bids) {
        List<Object> given = new ArrayList<>();
        Stream.of(bids).map(lot::place).forEach(given::add);
        given.add(lot.view());
        given.add(lot.viewOf(bidder));
        given.add(lot.history());
        given.add(lot.house().events().replay(lot.id(), 0, 100));
        given.add(lot.house().queries().quickBids(lot.id(), 3));
        return plainValuesIn(given).toList();
    }

    private static Stream<Object> plainValuesIn(Object value) {
        if (value instanceof AuctionId || value instanceof RequestId) {
            return Stream.empty();
        }
        List<?> parts = Innards.of(value);
        return parts.isEmpty() ? Stream.of(value) : parts.stream().flatMap(Audience::plainValuesIn);
    }
}
