package dev.outcry.examples.marketplace;

import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.BidderView;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.Units;
import dev.outcry.UserId;
import java.util.Optional;
import java.util.Random;

/** A simulated bidder. It sees only what a visitor in its place would, and gives up at a price that one can beat. */
record Robot(UserId user, Random random) {
    /** Returns its next bid, if it has one to make. Where the format lets it name a price, it goes with the suggested one. */
    Optional<Bid> nextBid(BidderView mine, Money suggested) {
        AuctionView lot = mine.auction();
        Optional<Bid> bid = switch (lot.format()) {
            case CLOCK -> take(lot);
            case RANK_ONLY -> undercut(mine);
            case STANDARD, PROXY, SEALED ->
                lot.quantity() > 1 ? askForUnits(mine, suggested) : Optional.of(bid(lot, suggested));
        };
        return bid.filter(next -> percentFromStart(lot, next.amount()) <= 60);
    }

    /** The further the clock has run, the likelier a take. */
    private Optional<Bid> take(AuctionView lot) {
        return lot.price()
                .filter(price -> percentFromStart(lot, price) >= 5 + random.nextInt(25))
                .map(price -> bid(lot, price).forUnits(1 + random.nextInt(4)));
    }

    private Optional<Bid> undercut(BidderView mine) {
        if (mine.rank().orElse(0) == 1) {
            return Optional.empty();
        }
        Money last = mine.ownBid().orElse(mine.auction().startPrice());
        int percent = 95 + random.nextInt(4);
        return Optional.of(bid(mine.auction(), new Money(last.minorUnits() / 10_000 * percent * 100, last.currency())));
    }

    /** It keeps to the number that it first asked for, and risks no unit that it holds, or it would be refused. */
    private Optional<Bid> askForUnits(BidderView mine, Money price) {
        int quarter = mine.auction().quantity() / 4;
        int wanted = mine.units().map(Units::asked).orElseGet(() -> quarter + 1 + random.nextInt(quarter + 1));
        if (mine.unitsHeld() == wanted) {
            return Optional.empty();
        }
        Bid bid = bid(mine.auction(), price);
        return Optional.of(
                mine.unitsHeld() == 0 && random.nextInt(4) == 0 ? bid.forAllOrNothing(wanted) : bid.forUnits(wanted));
    }

    private Bid bid(AuctionView lot, Money amount) {
        return Bid.of(lot.id(), user, amount, RequestId.random());
    }

    private static long percentFromStart(AuctionView lot, Money amount) {
        long start = lot.startPrice().minorUnits();
        return Math.abs(amount.minorUnits() - start) * 100 / start;
    }
}
