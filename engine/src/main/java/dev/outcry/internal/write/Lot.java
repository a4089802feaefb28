package dev.outcry.internal.write;

import static java.util.Objects.requireNonNull;

import dev.outcry.AuctionId;
import dev.outcry.Placement;
import dev.outcry.Reason;
import dev.outcry.SaleId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.rules.AuctionState;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Clearance;
import dev.outcry.rules.Command;
import dev.outcry.rules.Decision;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Needs;
import dev.outcry.spi.Changes;
import dev.outcry.spi.ReadSet;
import dev.outcry.spi.StoredHead;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One auction during one pass over a batch: each command is decided on the state that the one before left. */
final class Lot {
    private static final Command ADVANCE = new Command.Advance();

    private final AuctionId id;
    private final Optional<StoredHead> stored;
    private final Reading reading;
    private final Wants wants;
    private final Pass pass;
    private final List<LogEntry> appended = new ArrayList<>();
    private final Map<ReadSet.Request, LogEntry> appendedRequests = new HashMap<>();
    private @Nullable AuctionState state;
    private Optional<StoredHead> written = Optional.empty();
    private long quietEntries;
    private boolean touched;

    Lot(AuctionId id, Pass pass) {
        this.id = id;
        this.pass = pass;
        this.reading = pass.reading();
        this.wants = pass.wants();
        this.stored = reading.head(id);
        this.state = reading.state(id).orElse(null);
    }

    AuctionId id() {
        return id;
    }

    /** Returns another auction in the same pass, or asks for it. */
    Optional<Lot> other(AuctionId auction) {
        return pass.lot(auction);
    }

    /** Returns the lots that a sale has, or asks for them. */
    Optional<List<AuctionId>> lotsOf(SaleId sale) {
        return isRead(sale, ReadSet::sales) ? Optional.of(reading.lotsOf(sale)) : Optional.empty();
    }

    boolean exists() {
        return state != null;
    }

    AuctionState state() {
        return requireNonNull(state);
    }

    Head head() {
        return state().head();
    }

    /** Returns the store's time, which for this auction never runs backward. */
    Instant now() {
        return state != null && head().tip().at().isAfter(reading.now())
                ? head().tip().at()
                : reading.now();
    }

    /** Does what is due, even if the command that follows is refused. Returns false if more must be read first. */
    boolean catchUp() {
        return !head().isDue(now()) || decide(ADVANCE).isPresent();
    }

    /** Decides a command and applies it, to linked lots too, unless more must be read first. */
    Optional<Decision> decide(Command command) {
        Head before = head();
        Optional<Decision> decision = decideAlone(command);
        if (decision.orElse(null) instanceof Decision.Applied applied) {
            pass.haveLinkedLotsFollow(before, applied.entries());
        }
        return decision;
    }

    Optional<Decision> decideAlone(Command command) {
        Needs needs = BidEngine.needs(head(), command, now());
        Optional<List<LogEntry>> log = needs.includes(Needs.ROUND_LOG)
                ? log(head().round().firstEntry(), head().tip().entry())
                : Optional.of(List.of());
        if (!has(needs) || log.isEmpty()) {
            return Optional.empty();
        }
        Decision decision = BidEngine.compute(state(), command, log.get(), now());
        if (decision instanceof Decision.Applied applied) {
            apply(applied);
        }
        return Optional.of(decision);
    }

    /** Decides a command that commits a user to pay, under their restrictions and their limit. */
    Optional<Decision> decideFor(UserId user, Optional<Reason> hostBar, Function<Clearance, Command> command) {
        Optional<Decision> decision =
                pass.accounts().clear(user, head(), hostBar).map(command).flatMap(this::decide);
        if (decision.orElse(null) instanceof Decision.Applied applied
                && !applied.entries().isEmpty()) {
            pass.accounts().charge(user, state());
        }
        return decision;
    }

    void apply(Decision.Applied applied) {
        state = applied.state();
        pass.count(applied.entries().size());
        for (LogEntry entry : applied.entries()) {
            appended.add(entry);
            ReadSet.Request.of(entry).ifPresent(request -> appendedRequests.put(request, entry));
        }
    }

    /** Opens the auction with entries of which no present subscriber is told. */
    void applyQuietly(Decision.Applied opening) {
        apply(opening);
        quietEntries = appended.size();
    }

    /** Has the head written even if no command changes it. */
    void touch() {
        touched = exists();
    }

    /** Returns whether a user's standing is at hand or known not to exist, and asks for it if not. */
    boolean knows(UserId user) {
        return !exists() || state().knows(user) || isRead(new ReadSet.Seat(id, user), ReadSet::seats);
    }

    /** Returns whether the standings that a level needs are at hand, and asks for them if not. */
    boolean has(Needs needs) {
        if (needs.includes(Needs.ALL_STANDINGS)) {

            return state().holdsEveryStanding()
                    || (!reading.askToCatchUp(id, wants.reads())
                            && isRead(id, ReadSet::allStandings, head().paddles()));
        }
        OptionalInt leader = head().board().leader();
        return !needs.includes(Needs.LEADER)
                || leader.isEmpty()
                || state().find(leader.getAsInt()).isPresent()
                || isRead(new ReadSet.Paddle(id, leader.getAsInt()), ReadSet::paddles);
    }

    /** Returns a stretch of the log, this batch's entries included, or asks for it. */
    Optional<List<LogEntry>> log(long first, long last) {
        List<LogEntry> log = new ArrayList<>();
        ReadSet.Range range = new ReadSet.Range(id, first, Math.min(last, storedEntries()));
        if (range.first() <= range.last()) {
            if (!isRead(range, ReadSet::ranges, range.last() - range.first() + 1)) {
                return Optional.empty();
            }
            log.addAll(reading.entries(range));
        }
        appended.stream()
                .filter(entry -> entry.number() >= first && entry.number() <= last)
                .forEach(log::add);
        return Optional.of(log);
    }

    /** Returns whether the auction was created just so, whatever has been revised since, or asks for its first entry. */
    Optional<Boolean> beganWith(Terms terms, Optional<Placement> placement) {
        return log(1, 1)
                .map(log -> log.get(0)
                        .fact()
                        .terms()
                        .orElseThrow()
                        .withSeller(head().terms().seller()))
                .map(submitted -> submitted.equals(terms) && head().placement().equals(placement));
    }

    /** Returns the entry that a request made, as far as is known without a further read. */
    Optional<LogEntry> entryOf(ReadSet.Request request) {
        Optional<LogEntry> entry =
                Optional.ofNullable(appendedRequests.get(request)).or(() -> reading.entry(request));
        if (entry.isEmpty() && isUnchecked(request)) {
            wants.passedOver(request);
        }
        return entry;
    }

    /** Makes sure that no answer is given before the store has been asked for this request. */
    void mustLookUp(ReadSet.Request request) {
        if (isUnchecked(request)) {
            wants.lookUpRequests();
        }
    }

    /** Adds what this pass changed, with the subscribers' work, to a commit. */
    void addTo(Changes changes) {
        if (!touched && appended.isEmpty()) {
            return;
        }
        Mailing mailing = Mailing.of(stored, head(), quietEntries, reading);
        changes.deliveries().addAll(mailing.deliveries());
        written = Optional.of(
                stored.isPresent()
                        ? stored.get().next(head(), mailing.enrolled())
                        : StoredHead.first(head(), mailing.enrolled()));
        written.ifPresent(changes.heads()::add);
        changes.entries().addAll(appended);
        Set<Integer> named = new TreeSet<>();
        appended.forEach(entry -> entry.fact().paddle().ifPresent(named::add));
        named.forEach(paddle -> state().find(paddle).ifPresent(changes.standings()::add));
    }

    /** Passes on the state, once it is stored. */
    void keepIn(Recall recall) {
        written.or(() -> stored).ifPresent(head -> recall.keep(stored, head, state()));
    }

    private boolean isUnchecked(ReadSet.Request request) {
        return stored.isPresent()
                && request.paddle() <= stored.get().head().paddles()
                && !reading.asked().requests().contains(request);
    }

    private long storedEntries() {
        return stored.isPresent() ? stored.get().head().tip().entry() : 0;
    }

    private <T> boolean isRead(T item, Function<ReadSet, Set<T>> kind) {
        return isRead(item, kind, 1);
    }

    private <T> boolean isRead(T item, Function<ReadSet, Set<T>> kind, long rows) {
        boolean read = kind.apply(reading.asked()).contains(item);
        if (!read && kind.apply(wants.reads()).add(item)) {
            pass.count(rows);
        }
        return read;
    }
}
