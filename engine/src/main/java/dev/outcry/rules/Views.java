package dev.outcry.rules;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionView;
import dev.outcry.Award;
import dev.outcry.BidderView;
import dev.outcry.Money;
import dev.outcry.Position;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.Units;
import dev.outcry.UserId;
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
        boolean over = isOver(status);
        Optional<PriceClock> priceClock = over ? Optional.empty() : PriceClock.of(head);
        OptionalLong price = board.price();
        OptionalLong next = OptionalLong.empty();
        if (priceClock.isPresent()) {
            price = OptionalLong.of(priceClock.get().priceAt(now));
            next = price;
        } else if (!over) {
            next = Bidding.under(terms).nextValid(board, Optional.empty());
        }
        return new AuctionView(
                head.id(),
                head.round().number(),
                head.placement(),
                terms.format(),
                terms.direction(),
                status,
                terms.quantity(),
                terms.uniformPrice(),
                terms.startPrice(),
                head.money(price),
                priceClock.isPresent() ? priceClock.get().nextMove(now) : Optional.empty(),
                board.leader(),
                board.shownBids(),
                board.unitsTaken(),
                board.reserve(),
                head.money(next),
                over ? Optional.empty() : Buying.price(head),
                terms.deposit(),
                terms.invitationOnly(),
                terms.buyerAwards(),
                head.round().startsAt(),
                board.endsAt(),
                board.outcome(),
                LogEntry.lastSequenceOf(head.tip().publicEntry()),
                now);
    }

    /** Returns how much of an auction must be at hand for any bidder's whole view of it. */
    public static Needs needs(Head head) {
        return Bidding.under(head.terms()).showsRank() || ranksLiveBids(head)
                ? Needs.ALL_STANDINGS
                : Needs.OWN_STANDING;
    }

    /** Returns how much must be at hand for one bidder's whole view, which is often less. */
    public static Needs needs(Head head, Standing own) {
        return ranked(head, own).or(() -> skipped(head, own)).isPresent() ? Needs.ALL_STANDINGS : Needs.OWN_STANDING;
    }

    /** Returns what one user may see. The state must hold what the view {@link #needs(Head, Standing) needs}. */
    public static BidderView forBidder(AuctionState state, UserId user, Instant now) {
        Head head = state.head();
        Optional<Standing> standing = state.standingOf(user);
        OptionalInt rank = standing.flatMap(own -> ranked(head, own))
                .map(stake -> OptionalInt.of(state.ranking().rankOf(stake.amount(), stake.entry())))
                .orElse(OptionalInt.empty());
        Optional<Money> priceToFit = standing.flatMap(own -> skipped(head, own))
                .flatMap(stake -> head.money(Bidding.under(head.terms()).priceToFit(state.ranking(), stake)));
        return forBidder(head, standing, rank, priceToFit, now);
    }

    /** Returns what one user may see but for what depends on rivals' standings, given their own if they have one. */
    public static BidderView forBidder(Head head, Optional<Standing> standing, Instant now) {
        return forBidder(head, standing, OptionalInt.empty(), Optional.empty(), now);
    }

    private static BidderView forBidder(
            Head head, Optional<Standing> standing, OptionalInt rank, Optional<Money> priceToFit, Instant now) {
        AuctionView auction = forPublic(head, now);
        if (standing.isEmpty()) {
            return new BidderView(
                    auction,
                    Position.NOT_BIDDING,
                    OptionalInt.empty(),
                    Optional.empty(),
                    auction.nextValidBid(),
                    Optional.empty(),
                    Optional.empty(),
                    rank,
                    List.of(),
                    Optional.empty(),
                    false);
        }
        Standing own = standing.get();
        return new BidderView(
                auction,
                position(head, own),
                OptionalInt.of(own.paddle()),
                bidOf(head, own),
                nextValidBidOf(head, own, auction),
                isOver(auction.status()) ? Optional.empty() : priceToFit,
                unitsOf(head, own),
                rank,
                awardsOf(head, own),
                SecondChance.offerTo(head, own)
                        .filter(offer -> offer.expiresAt().isAfter(auction.serverTime())),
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
        List<Award> awards =
                standings.stream().flatMap(own -> awardsOf(head, own).stream()).toList();
        List<AuctionDetail.Bidder> bidders = standings.stream()
                .map(own -> new AuctionDetail.Bidder(
                        own.paddle(),
                        own.user(),
                        position(head, own),
                        bidOf(head, own),
                        unitsOf(head, own),
                        own.deposit().isPresent()))
                .toList();
        return new AuctionDetail(
                forPublic(head, now),
                head.terms(),
                leader.map(Standing::user),
                head.board().acceptedBids(),
                awards,
                bidders,
                head.aftermath().offer().flatMap(open -> SecondChance.offerTo(head, state.standing(open.paddle()))),
                head.aftermath().relistsAt());
    }

    /**
     * Returns the least that a challenger could bid after an entry of the current round. Steps cannot change once there
     * is a price, so the head's terms are the ones that applied. A clock has none, since its price needs no entry to move.
     */
    public static Optional<Money> nextValidBidAfter(LogEntry entry, Head head) {
        Board board = entry.board();
        if (entry.round() != head.round().number() || board.status() == Status.CLOSED) {
            return Optional.empty();
        }
        return head.money(Bidding.under(head.terms()).nextValid(board, Optional.empty()));
    }

    /** Returns the next valid bid and the steps after it: at most {@code count}, one on a clock, and none at the end. */
    public static List<Money> quickBids(Head head, Instant now, int count) {
        Ladder ladder = new Ladder(head.terms());
        return forPublic(head, now).nextValidBid().stream()
                .flatMapToLong(next -> LongStream.iterate(next.minorUnits(), ladder::stepFrom)
                        .limit(head.terms().clockStep().isPresent() ? 1 : count))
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
        if (head.isDecided()) {
            return stake.get().stage().isAward() ? Position.WON : Position.NOT_WON;
        }
        return Bidding.under(head.terms()).position(head.board(), standing.paddle(), stake.get());
    }

    private static boolean isOver(Status status) {
        return status == Status.ENDED || status == Status.CLOSED;
    }

    private static boolean ranksLiveBids(Head head) {
        return head.board().status() != Status.CLOSED
                && Bidding.under(head.terms()).keepsRanking();
    }

    /** Returns their stake if they are told its rank. */
    private static Optional<Standing.Stake> ranked(Head head, Standing standing) {
        return Bidding.under(head.terms()).showsRank()
                ? standing.stakeIn(head.round().number())
                : Optional.empty();
    }

    /** Returns their stake if it does not fit, as far as they may know: a sealed bid holds nothing either way. */
    private static Optional<Standing.Stake> skipped(Head head, Standing standing) {
        return standing.stakeIn(head.round().number()).filter(stake -> stake.isSkipped() && ranksLiveBids(head));
    }

    private static Optional<Money> nextValidBidOf(Head head, Standing standing, AuctionView auction) {
        return isOver(auction.status()) || head.terms().clockStep().isPresent()
                ? auction.nextValidBid()
                : head.money(Bidding.under(head.terms())
                        .nextValid(head.board(), standing.stakeIn(head.round().number())));
    }

    private static Optional<Units> unitsOf(Head head, Standing standing) {
        Optional<Standing.Stake> stake = standing.stakeIn(head.round().number());
        if (head.isDecided()) {
            stake = stake.map(own -> own.holding(Portion.unitsIn(own.awards())));
        }
        return stake.flatMap(Standing.Stake::units);
    }

    private static List<Award> awardsOf(Head head, Standing standing) {
        Optional<Standing.Stake> stake = standing.stakeIn(head.round().number());
        if (stake.isEmpty() || !stake.get().stage().isAward()) {
            return List.of();
        }
        boolean settled = stake.get().stage() == Standing.Stage.SETTLED;
        return stake.get().awards().stream()
                .map(won -> new Award(standing.user(), head.money(won.price()), won.units(), settled))
                .toList();
    }

    private static Optional<Money> bidOf(Head head, Standing standing) {
        return standing.stakeIn(head.round().number()).map(stake -> head.money(stake.amount()));
    }
}
