package dev.outcry.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionDetail;
import dev.outcry.AuctionId;
import dev.outcry.AuctionImport;
import dev.outcry.AuctionView;
import dev.outcry.Bid;
import dev.outcry.BidderView;
import dev.outcry.EntryKind;
import dev.outcry.Increments;
import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One auction driven through {@link BidEngine} in the notation of the rule book: {@code A 50} is a usual bid, {@code A
 * =50} an exact one, {@code A buys 50} a purchase, {@code A 3 at 50} a bid for three units and {@code A all 3 at 50} one
 * for all three or none. The state is verified against the log after every change.
 */
final class Lot {
    static final AuctionId ID = AuctionId.of("lot");
    static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
    static final Duration LENGTH = Duration.ofHours(1);
    static final Instant END = START.plus(LENGTH);

    private static final Pattern FOR_UNITS = Pattern.compile("(\\S+) (all )?(\\d+) at (.+)");

    private final List<LogEntry> log = new ArrayList<>();
    private AuctionState state;
    private Instant now = START;

    private Lot(Decision.Applied opening) {
        keep(opening);
    }

    static Lot of(Terms.Builder terms) {
        return of(terms.build());
    }

    static Lot of(Terms terms) {
        return new Lot((Decision.Applied) BidEngine.create(ID, terms, START));
    }

    static Lot imported(AuctionImport source) {
        return new Lot(Importing.rebuild(source));
    }

    static Terms.Builder proxy(String start) {
        return Terms.proxy(money(start)).increments(Increments.ebayUs()).runsFor(LENGTH);
    }

    static Terms.Builder standard(String start, String step) {
        return Terms.standard(money(start))
                .increments(Increments.fixed(money(step)))
                .runsFor(LENGTH);
    }

    static Terms.Builder sealed(String start) {
        return Terms.sealed(money(start)).runsFor(LENGTH);
    }

    /** Starts the terms of a clock that moves by a step each minute. */
    static Terms.Builder clock(String start, String step) {
        return Terms.clock(money(start), money(step), Duration.ofMinutes(1)).runsFor(LENGTH);
    }

    static Terms.Builder rankOnly(String start, String step) {
        return Terms.rankOnly(money(start))
                .increments(Increments.fixed(money(step)))
                .runsFor(LENGTH);
    }

    /** Reads {@code "9 JPY"}, or dollars where no currency is named. */
    static Money money(String text) {
        String[] words = text.split(" ", -1);
        return Money.of(words[0], words.length > 1 ? words[1] : "USD");
    }

    static UserId user(String name) {
        return UserId.of(name);
    }

    static Bid parse(String text, RequestId request) {
        Matcher several = FOR_UNITS.matcher(text);
        if (several.matches()) {
            Bid one = parse(several.group(1) + " " + several.group(4), request);
            int units = Integer.parseInt(several.group(3));
            return several.group(2) == null ? one.forUnits(units) : one.forAllOrNothing(units);
        }
        String[] words = text.split(" ", 2);
        UserId bidder = user(words[0]);
        if (words[1].startsWith("buys ")) {
            return Bid.buyNow(ID, bidder, money(words[1].substring("buys ".length())), request);
        }
        return words[1].startsWith("=")
                ? Bid.exact(ID, bidder, money(words[1].substring(1)), request)
                : Bid.of(ID, bidder, money(words[1]), request);
    }

    static String plain(Money amount) {
        return amount.toDecimal().toPlainString().replaceFirst("\\.00$", "");
    }

    /** Places bids that must all be accepted. */
    Lot bids(String bids) {
        for (String bid : bids.split(", ", -1)) {
            assertThat(bid(bid)).as(bid).isEqualTo("done");
        }
        return this;
    }

    String bid(String bid) {
        return bid(bid, Clearance.FREE);
    }

    String bid(String bid, Clearance clearance) {
        return answer(new Command.Place(parse(bid, RequestId.of("request-" + log.size())), clearance));
    }

    /** Gives a command that must change the auction. */
    Lot then(Command command) {
        assertThat(answer(command)).as("%s", command).isEqualTo("done");
        return this;
    }

    /** Gives a command, and returns "done", "unchanged" or the refusal. */
    String answer(Command command) {
        Decision decision = BidEngine.compute(state, command, log, now);
        if (decision instanceof Decision.Refused refused) {
            return refused.reason()
                    + refused.nextValid()
                            .map(next -> ", next valid " + plain(next))
                            .orElse("");
        }
        Decision.Applied applied = (Decision.Applied) decision;
        keep(applied);
        return applied.entries().isEmpty() ? "unchanged" : "done";
    }

    /** Moves the clock, and runs no closer. */
    Lot at(Instant time) {
        now = time;
        return this;
    }

    Lot afterSeconds(long seconds) {
        return at(now.plusSeconds(seconds));
    }

    Lot withSecondsLeft(long seconds) {
        return at(head().board().endsAt().minusSeconds(seconds));
    }

    Lot advancedTo(Instant time) {
        at(time).answer(new Command.Advance());
        return this;
    }

    Lot closed() {
        return advancedTo(head().board().endsAt());
    }

    /** Returns the leader and the price, as in "A at 10, reserve met". */
    String lead() {
        AuctionView view = view();
        String lead = view.price()
                .map(price -> nameOf(view.leaderPaddle().orElseThrow()) + " at " + plain(price))
                .orElse("nobody");
        return lead
                + switch (view.reserve()) {
                    case MET -> ", reserve met";
                    case NOT_MET -> ", reserve not met";
                    case NONE, UNDISCLOSED -> "";
                };
    }

    /** Returns "sold to A at 10", another outcome, or else the status. */
    String outcome() {
        return detail().awards().stream()
                .map(award -> "sold to " + award.winner() + (award.units() > 1 ? " " + award.units() : "") + " at "
                        + plain(award.price()))
                .reduce((one, other) -> one + " and " + other)
                .or(() -> view().outcome().map(Outcome::name))
                .orElse(view().status().name());
    }

    /** Returns who holds how many units, in paddle order, as in "A 3, B 2". */
    String holdings() {
        return detail().bidders().stream()
                .filter(bidder -> viewOf(bidder.user().value()).unitsHeld() > 0)
                .map(bidder ->
                        bidder.user() + " " + bidder.units().orElseThrow().held())
                .collect(Collectors.joining(", "));
    }

    /** Returns the suppliers that have a rank, by it, as in "1 B, 2 A". */
    String ranks() {
        return state.standings().stream()
                .map(standing -> standing.user().value())
                .flatMap(name -> viewOf(name).rank().stream().mapToObj(rank -> rank + " " + name))
                .sorted()
                .collect(Collectors.joining(", "));
    }

    long exposureOf(String name) {
        return Exposure.of(head(), state.standingOf(user(name)).orElseThrow());
    }

    List<String> history() {
        return IntStream.range(1, log.size())
                .mapToObj(i -> History.lines(
                        log.get(i - 1).board(), log.get(i), head().terms().currency()))
                .flatMap(List::stream)
                .map(line -> nameOf(line.paddle()) + " "
                        + (line.units().isPresent() ? line.units().getAsInt() + " at " : "")
                        + line.amount().map(Lot::plain).orElse("sealed") + (line.automatic() ? " auto" : ""))
                .toList();
    }

    /** Returns the entries of the given kinds, each with the user whom it names. */
    List<String> entries(EntryKind... kinds) {
        return log.stream()
                .filter(entry -> List.of(kinds).contains(entry.kind()))
                .map(entry -> entry.kind()
                        + entry.fact().paddle().stream()
                                .mapToObj(paddle -> " " + nameOf(paddle))
                                .findAny()
                                .orElse(""))
                .toList();
    }

    /** Returns the log entry of the auction's first, second or later accepted bid. */
    long entryOfBid(int ordinal) {
        return log.stream()
                .filter(entry -> entry.kind().isBid())
                .toList()
                .get(ordinal - 1)
                .number();
    }

    long secondsLeft() {
        return Duration.between(now, view().endsAt()).toSeconds();
    }

    AuctionView view() {
        return Views.forPublic(head(), now);
    }

    BidderView viewOf(String name) {
        return Views.forBidder(state, user(name), now);
    }

    AuctionDetail detail() {
        return Views.forOperator(state, now);
    }

    AuctionState state() {
        return state;
    }

    Head head() {
        return state.head();
    }

    List<LogEntry> log() {
        return List.copyOf(log);
    }

    Instant now() {
        return now;
    }

    static List<String> differences(Head head, List<Standing> standings, List<LogEntry> log) {
        Verifier verifier = new Verifier(head, standings);
        log.forEach(verifier::accept);
        return verifier.differences();
    }

    private String nameOf(int paddle) {
        return state.standing(paddle).user().value();
    }

    private void keep(Decision.Applied applied) {
        state = applied.state();
        log.addAll(applied.entries());
        assertThat(differences(head(), state.standings(), log)).isEmpty();
    }
}
