package dev.outcry.rules;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionView;
import dev.outcry.Award;
import dev.outcry.BidderView;
import dev.outcry.Format;
import dev.outcry.Money;
import dev.outcry.Position;
import dev.outcry.Status;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** What each audience may see of an auction. */
public final class Views {
    private Views() {}

    /** Returns what anyone may see. */
    public static AuctionView forPublic(Head head, Instant clock) {
        Instant now = clock.isBefore(head.tip().at()) ? head.tip().at() : clock;
        Terms terms = head.terms();
        Board board = head.board();
        Status status = head.statusAt(now);
        boolean over = status == Status.ENDED || status == Status.CLOSED;
        OptionalLong next = over ? OptionalLong.empty() : new Ladder(terms).nextValid(board.lead());
        return new AuctionView(
                head.id(),
                head.round().number(),
                terms.format(),
                terms.direction(),
                status,
                terms.startPrice(),
                board.lead().map(lead -> head.money(lead.price())),
                board.leader(),
                board.shownBids(),
                board.reserve(),
                next.isPresent() ? Optional.of(head.money(next.getAsLong())) : Optional.empty(),
                over ? Optional.empty() : Placing.buyNowPrice(head),
                terms.deposit(),
                terms.invitationOnly(),
                head.round().startsAt(),
                board.endsAt(),
                board.outcome(),
                LogEntry.lastSequenceOf(head.tip().publicEntry()),
                now);
    }

    /** Returns what one user may see, given their standing if they have one. */
    public static BidderView forBidder(Head head, Optional<Standing> standing, Instant now) {
        AuctionView auction = forPublic(head, now);
        if (standing.isEmpty()) {
            return new BidderView(
                    auction, Position.NOT_BIDDING, OptionalInt.empty(), Optional.empty(), Optional.empty(), false);
        }
        Standing own = standing.get();
        return new BidderView(
                auction,
                position(head, own),
                OptionalInt.of(own.paddle()),
                bidOf(head, own),
                Sales.offerTo(head, own).filter(offer -> offer.expiresAt().isAfter(auction.serverTime())),
                own.deposit().isPresent());
    }

    /** Returns what an operator may see. The state must hold every standing. */
    public static AuctionDetail forOperator(AuctionState state, Instant now) {
        Head head = state.head();
        List<Standing> standings = state.standings();
        Optional<Standing> leader = head.board()
                .lead()
                .map(lead -> state.standing(lead.paddle()))
                .or(() -> new Ladder(head.terms())
                        .rank(standings, head.round().number()).stream().findFirst());
        List<Award> awards = standings.stream()
                .filter(standing -> position(head, standing) == Position.WON)
                .map(winner -> new Award(
                        winner.user(),
                        head.money(head.board().listedPrice()),
                        !head.aftermath().saleUnsettled()))
                .toList();
        List<AuctionDetail.Bidder> bidders = standings.stream()
                .map(own -> new AuctionDetail.Bidder(
                        own.paddle(),
                        own.user(),
                        position(head, own),
                        bidOf(head, own),
                        own.deposit().isPresent()))
                .toList();
        return new AuctionDetail(
                forPublic(head, now),
                head.terms(),
                leader.map(Standing::user),
                head.board().acceptedBids(),
                awards,
                bidders,
                head.aftermath().offer().flatMap(open -> Sales.offerTo(head, state.standing(open.paddle()))),
                head.aftermath().relistsAt());
    }

    /**
     * Returns the least that a challenger could bid after an entry of the current round. Steps cannot change once there
     * is a price, so the head's terms are the ones that applied.
     */
    public static Optional<Money> nextValidBidAfter(LogEntry entry, Head head) {
        Board board = entry.board();
        if (entry.round() != head.round().number() || board.status() == Status.CLOSED) {
            return Optional.empty();
        }
        OptionalLong next = board.lead().isEmpty()
                ? OptionalLong.of(board.startPrice())
                : new Ladder(head.terms()).nextValid(board.lead());
        return next.stream().mapToObj(head::money).findFirst();
    }

    /** Returns the next valid bid and the steps after it: at most {@code count}, and none once bidding is over. */
    public static List<Money> quickBids(Head head, Instant now, int count) {
        Ladder ladder = new Ladder(head.terms());
        return forPublic(head, now).nextValidBid().stream()
                .flatMapToLong(next ->
                        LongStream.iterate(next.minorUnits(), ladder::stepFrom).limit(count))
                .distinct()
                .mapToObj(head::money)
                .toList();
    }

    static Position position(Head head, Standing standing) {
        Optional<Standing.Stake> stake = standing.stakeIn(head.round().number());
        if (standing.isRemoved()) {
            return Position.REMOVED;
        }
        if (stake.isEmpty()) {
            return Position.NOT_BIDDING;
        }
        if (head.board().status() == Status.CLOSED) {
            return stake.get().stage().isAward() ? Position.WON : Position.NOT_WON;
        }
        if (head.terms().format() == Format.SEALED) {
            return Position.PENDING;
        }
        return head.board().leader().equals(OptionalInt.of(standing.paddle())) ? Position.WINNING : Position.OUTBID;
    }

    private static Optional<Money> bidOf(Head head, Standing standing) {
        return standing.stakeIn(head.round().number()).map(stake -> head.money(stake.amount()));
    }
}
