package dev.outcry.rules;

import dev.outcry.UserId;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An auction's head and standings: all that the rules decide on.
 *
 * <p>A state that {@link BidEngine#create} began holds every standing. One that is read from a store need only hold
 * those that {@link BidEngine#needs} names for the command at hand. Immutable; a change costs about the same however
 * many bidders there are.
 */
public final class AuctionState {
    private final Head head;
    private final Trie<Integer, Standing> byPaddle;
    private final Trie<UserId, Integer> paddles;

    private final int held;
    private final Ranking ranking;

    private AuctionState(
            Head head, Trie<Integer, Standing> byPaddle, Trie<UserId, Integer> paddles, int held, Ranking ranking) {
        this.ranking = ranking;
        this.held = held;
        this.head = head;
        this.byPaddle = byPaddle;
        this.paddles = paddles;
    }

    public static AuctionState of(Head head, Collection<Standing> standings) {
        AuctionState state = new AuctionState(
                head, new Trie<>(), new Trie<>(), 0, Ranking.empty(head.terms().direction()));
        for (Standing standing : standings) {
            state = state.with(standing);
        }
        return state;
    }

    /** Returns this state with a standing in place of any that it holds for that paddle. */
    public AuctionState with(Standing standing) {
        Optional<Standing> old = byPaddle.get(standing.paddle());
        boolean sameUser = old.isPresent() && old.get().user().equals(standing.user());
        return new AuctionState(
                head,
                byPaddle.with(standing.paddle(), standing),
                sameUser ? paddles : paddles.with(standing.user(), standing.paddle()),
                old.isPresent() ? held : held + 1,
                Bidding.under(head.terms()).keepsRanking()
                        ? ranking.replacing(old.flatMap(this::contender), contender(standing))
                        : ranking);
    }

    public int standingsHeld() {
        return held;
    }

    public boolean holdsEveryStanding() {
        return held >= head.paddles();
    }

    /** Returns whether {@link #standingOf} is the whole truth about a user. */
    public boolean knows(UserId user) {
        return holdsEveryStanding() || standingOf(user).isPresent();
    }

    public Head head() {
        return head;
    }

    /** Returns the user's standing, if they have a paddle and this state holds it. */
    public Optional<Standing> standingOf(UserId user) {
        Optional<Integer> paddle = paddles.get(user);
        Optional<Standing> standing = paddle.isPresent() ? byPaddle.get(paddle.get()) : Optional.empty();
        return standing.isPresent() && standing.get().user().equals(user) ? standing : Optional.empty();
    }

    /** Returns a paddle's standing, if this state holds it. */
    public Optional<Standing> find(int paddle) {
        return byPaddle.get(paddle);
    }

    /**
     * Returns a paddle's standing.
     *
     * @throws IllegalStateException if this state does not hold it
     */
    public Standing standing(int paddle) {
        return find(paddle)
                .orElseThrow(() -> new IllegalStateException("The standing of paddle " + paddle + " was not read"));
    }

    /**
     * Returns every standing, in paddle order.
     *
     * @throws IllegalStateException if this state does not hold them all
     */
    public List<Standing> standings() {
        return IntStream.rangeClosed(1, head.paddles()).mapToObj(this::standing).toList();
    }

    /** Returns the round's stakes in order, for a way of bidding that {@link Bidding#keepsRanking keeps} them so. */
    Ranking ranking() {
        if (!holdsEveryStanding()) {
            throw new IllegalStateException("A ranking needs every standing, and some were not read");
        }
        return ranking;
    }

    /** Returns these standings under a later head of the same auction. Stakes lapse with their round. */
    public AuctionState with(Head next) {
        boolean sameRound = next.round().number() == head.round().number();
        return new AuctionState(
                next,
                byPaddle,
                paddles,
                held,
                sameRound ? ranking : Ranking.empty(next.terms().direction()));
    }

    private Optional<Contender> contender(Standing standing) {
        return standing.stakeIn(head.round().number()).map(stake -> Contender.of(standing.paddle(), stake));
    }

    @Override
    public String toString() {
        return "AuctionState[" + head + "]";
    }
}
