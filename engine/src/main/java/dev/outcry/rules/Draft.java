package dev.outcry.rules;

import dev.outcry.Audit;
import dev.outcry.EntryKind;
import dev.outcry.PaymentReference;
import dev.outcry.Placement;
import dev.outcry.Reason;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * A decision in the making. The rules change an auction only by recording entries here, and the state follows by the
 * {@link Fold}, so the two cannot drift apart.
 */
final class Draft {
    private final List<LogEntry> earlierLog;
    private final List<LogEntry> entries = new ArrayList<>(2);
    private final Instant now;
    private AuctionState state;
    private Optional<Audit> audit = Optional.empty();

    Draft(AuctionState state, List<LogEntry> earlierLog, Instant now) {
        Instant last = state.head().tip().at();
        this.state = state;
        this.earlierLog = earlierLog;
        this.now = now.isBefore(last) ? last : now;
    }

    /** Begins an auction with its first entry. */
    static Draft opening(LogEntry created, Optional<UserId> seller, Optional<Placement> placement) {
        Draft draft = new Draft(Fold.first(created, seller, placement), List.of(), created.at());
        draft.entries.add(created);
        return draft;
    }

    Instant now() {
        return now;
    }

    AuctionState state() {
        return state;
    }

    Head head() {
        return state.head();
    }

    Terms terms() {
        return head().terms();
    }

    Board board() {
        return head().board();
    }

    Ladder ladder() {
        return new Ladder(terms());
    }

    Bidding bidding() {
        return Bidding.under(terms());
    }

    int round() {
        return head().round().number();
    }

    /** Returns the standings that have a stake in this round: best first, and the earlier first on a tie. */
    List<Standing> bestFirst() {
        return ladder().rank(state.standings(), round());
    }

    Optional<Standing.Stake> stakeOf(UserId user) {
        return state.standingOf(user).flatMap(standing -> standing.stakeIn(round()));
    }

    boolean hasReached(UserId user, Standing.Stage stage) {
        return stakeOf(user).filter(stake -> stake.stage() == stage).isPresent();
    }

    boolean hasWon(UserId user) {
        return stakeOf(user).filter(stake -> stake.stage().isAward()).isPresent();
    }

    /** Returns why the auction takes no bid right now, if it does not. */
    Optional<Reason> whyNotLive() {
        return switch (head().statusAt(now)) {
            case LIVE -> Optional.empty();
            case SCHEDULED -> Optional.of(Reason.NOT_STARTED);
            case PAUSED -> Optional.of(Reason.PAUSED);
            case ENDED, CLOSED -> Optional.of(Reason.ENDED);
        };
    }

    boolean isClosed() {
        return board().status() == Status.CLOSED;
    }

    /** Returns the current round's entries, those of this draft included. */
    List<LogEntry> roundLog() {
        long first = head().round().firstEntry();
        List<LogEntry> log = Stream.concat(earlierLog.stream(), entries.stream())
                .filter(entry -> entry.number() >= first)
                .toList();
        if (log.size() != head().tip().entry() - first + 1) {
            throw new IllegalArgumentException("roundLog must hold every entry of the current round");
        }
        return log;
    }

    void signAs(Audit operator) {
        audit = Optional.of(operator);
    }

    /** Returns the user's paddle, handing out the next one if they have none. An entry must then name it. */
    int paddleFor(UserId user) {
        Optional<Standing> known = state.standingOf(user);
        if (known.isPresent()) {
            return known.get().paddle();
        }
        int paddle = head().paddles() + 1;
        state = state.with(Standing.blank(head().id(), paddle, user, List.of()));
        return paddle;
    }

    /** Changes what the log does not hold: who is behind a paddle, and their payment references. */
    void identify(int paddle, UserId user, List<PaymentReference> payments) {
        state = state.with(state.standing(paddle).knownAs(user, payments));
    }

    /** Changes who the seller is, which the log does not hold either. */
    void identifySeller(UserId seller) {
        Head head = head();
        Terms terms = head.terms().withSeller(Optional.of(seller));
        state = state.with(new Head(
                head.id(),
                head.placement(),
                terms,
                head.board(),
                head.round(),
                head.aftermath(),
                head.paddles(),
                head.tip()));
    }

    /** Records a fact that leaves the board as it is. */
    void record(Fact fact) {
        record(fact, board());
    }

    void record(Fact fact, Board after) {
        int round = fact.kind() == EntryKind.RELISTED ? round() + 1 : round();
        LogEntry entry = new LogEntry(head().id(), head().tip().entry() + 1, round, now, fact, after, audit);
        state = Fold.next(state, entry);
        entries.add(entry);
    }

    Decision.Applied done() {
        return new Decision.Applied(state, entries);
    }

    Decision refuse(Reason reason) {
        return new Decision.Refused(reason, Optional.empty());
    }

    Decision refuse(Reason reason, OptionalLong nextValid) {
        return new Decision.Refused(reason, head().money(nextValid));
    }
}
