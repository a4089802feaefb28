package dev.outcry.rules;

import static dev.outcry.rules.Lot.ID;
import static dev.outcry.rules.Lot.user;
import static dev.outcry.rules.Move.cents;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Audit;
import dev.outcry.Award;
import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Offer;
import dev.outcry.Outcome;
import dev.outcry.PaymentReference;
import dev.outcry.RequestId;
import dev.outcry.Status;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Random lives that mix bids, every other command and moves of the clock. */
@PropertyDefaults(tries = 1_500)
class AuctionLifePropertiesTest {
    @Provide
    Arbitrary<Terms> terms() {
        return RandomTerms.withEveryOption();
    }

    @Provide
    Arbitrary<List<Move>> moves() {
        return Move.sequences();
    }

    @Property(seed = "11")
    void theStateEqualsTheFoldOfTheLogAndALotIsNeverSoldTwice(
            @ForAll("terms") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = admitted(terms);

        for (Move move : moves) {
            lot.answer(next(lot, move));

            assertThat(Lot.differences(lot.head(), lot.state().standings(), lot.log()))
                    .isEmpty();
            int sold = lot.detail().awards().stream().mapToInt(Award::units).sum();
            assertThat(sold > 0).isEqualTo(lot.view().outcome().equals(Optional.of(Outcome.SOLD)));
            assertThat(unitsIn(lot, EntryKind.SOLD) - unitsIn(lot, EntryKind.SALE_VOIDED))
                    .isEqualTo(sold)
                    .isBetween(0, terms.quantity());
            assertThat(lot.head().aftermath().unsettledSales())
                    .isEqualTo(lot.detail().awards().stream()
                            .filter(award -> !award.settled())
                            .count());
        }
    }

    @Property(seed = "12")
    void whatACommandNeedsIsEnoughToDecideIt(@ForAll("terms") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = admitted(terms);

        for (Move move : moves) {
            Command command = next(lot, move);
            Needs needs = BidEngine.needs(lot.head(), command, lot.now());
            List<Standing> read = lot.state().standings().stream()
                    .filter(standing -> needs.includes(Needs.ALL_STANDINGS)
                            || BidEngine.userOf(command).equals(Optional.of(standing.user()))
                            || (needs.includes(Needs.LEADER)
                                    && lot.head().board().leader().equals(OptionalInt.of(standing.paddle()))))
                    .toList();
            List<LogEntry> roundLog = lot.log().stream()
                    .filter(entry -> needs.includes(Needs.ROUND_LOG)
                            && entry.round() == lot.head().round().number())
                    .toList();

            Decision partial = BidEngine.compute(AuctionState.of(lot.head(), read), command, roundLog, lot.now());

            assertThat(effect(partial))
                    .as("%s", command)
                    .isEqualTo(effect(BidEngine.compute(lot.state(), command, lot.log(), lot.now())));
            lot.answer(command);
        }
    }

    @Property(seed = "13")
    void everyDepositEndsAppliedOrRefundedOnce(@ForAll("terms") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = admitted(terms.toBuilder().deposit(cents(5)).build());

        moves.forEach(move -> lot.answer(next(lot, move)));
        lot.advancedTo(lot.now()).answer(new Command.Cancel());
        lot.answer(new Command.DeclineBids());

        assertThat(payments(lot, EntryKind.DEPOSIT_APPLIED, EntryKind.DEPOSIT_REFUNDED))
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(payments(lot, EntryKind.DEPOSIT_PAID));
    }

    @Property(seed = "14")
    void aCommandGivenTwiceActsOnce(@ForAll("terms") Terms terms, @ForAll("moves") List<Move> moves) {
        Lot lot = admitted(terms);

        for (Move move : moves) {
            Command command = next(lot, move);
            // It is the house that knows a repeated bid, by its request id.
            if (lot.answer(command).equals("done") && !(command instanceof Command.Place)) {
                assertThat(lot.advancedTo(lot.now()).answer(command))
                        .as("%s", command)
                        .isNotEqualTo("done");
            }
        }
    }

    private static Lot admitted(Terms terms) {
        Lot lot = Lot.of(terms);
        for (String bidder : Move.BIDDERS.subList(0, 3)) {
            lot.answer(new Command.Invite(user(bidder), true));
            lot.answer(new Command.RecordDeposit(user(bidder), PaymentReference.of(bidder)));
        }
        return lot;
    }

    /** Moves the clock, now and then by a leap, and picks a command that has a fair chance of fitting. */
    private static Command next(Lot lot, Move move) {
        lot.at(lot.now().plusSeconds(move.choice() % 11 == 0 ? 2_000 : 30));
        List<Command> commands =
                lot.view().status() == Status.CLOSED ? afterTheClose(lot, move) : beforeTheClose(lot, move);
        return commands.get(move.choice() % commands.size());
    }

    private static List<Command> beforeTheClose(Lot lot, Move move) {
        UserId user = user(move.bidder());
        Money amount = cents(move.amountIn(lot));
        RequestId request = RequestId.of("request-" + lot.head().tip().entry());
        long entry = Math.max(1, lot.head().tip().entry() - move.choice() % 3);
        List<Command> commands = new ArrayList<>(
                Collections.nCopies(20, new Command.Place(Lot.parse(move.bidIn(lot), request), Clearance.FREE)));
        commands.addAll(Collections.nCopies(4, new Command.Resume()));
        Collections.addAll(
                commands,
                new Command.Place(Bid.buyNow(ID, user, lot.view().buyNow().orElse(amount), request), Clearance.FREE),
                new Command.Advance(),
                new Command.Pause(),
                move.exact() ? new Command.Cancel() : new Command.EndNow(),
                new Command.MoveEnd(lot.now().plusSeconds(10L * move.margin())),
                new Command.Revise(lot.head().terms().toBuilder()
                        .runsFor(ofSeconds(1L + move.choice()))
                        .build()),
                new Command.LowerReserve(amount),
                new Command.LowerMaximum(lot.detail().leader().orElse(user), amount),
                new Command.Retract(user, entry),
                new Command.VoidBid(entry),
                new Command.Signed(new Command.RemoveBidder(user), new Audit(user("olga"), "a shill")),
                new Command.Invite(user, move.exact()),
                new Command.RecordDeposit(user, PaymentReference.of(request.value())),
                erase(lot, user));
        return commands;
    }

    private static List<Command> afterTheClose(Lot lot, Move move) {
        UserId user = user(move.bidder());
        UserId buyer = lot.detail().awards().stream()
                .map(Award::winner)
                .findFirst()
                .filter(first -> !move.againstMaximum())
                .orElse(user);
        UserId offeree = lot.detail().offer().map(Offer::bidder).orElse(user);
        return List.of(
                new Command.Advance(),
                new Command.Cancel(),
                move.exact() ? new Command.Settle(buyer) : new Command.VoidSale(buyer),
                move.exact() ? new Command.DeclineBids() : new Command.AwardTo(user),
                new Command.MakeOffer(ofMinutes(10)),
                new Command.AcceptOffer(offeree, Clearance.FREE),
                new Command.DeclineOffer(offeree),
                new Command.StartRound(Optional.empty()),
                new Command.RemoveBidder(user),
                erase(lot, move.exact() ? user("sam") : user));
    }

    private static int unitsIn(Lot lot, EntryKind kind) {
        return lot.log().stream()
                .filter(entry -> entry.kind() == kind)
                .mapToInt(entry -> entry.fact().unitsAsked())
                .sum();
    }

    private static Command erase(Lot lot, UserId user) {
        return new Command.Erase(user, user("nobody-" + lot.head().tip().entry()));
    }

    /** Returns all that a store would write. */
    private static List<?> effect(Decision decision) {
        if (decision instanceof Decision.Applied applied) {
            List<Standing> named = applied.entries().stream()
                    .filter(entry -> entry.kind() != EntryKind.OFFER_EXPIRED)
                    .flatMapToInt(entry -> entry.fact().paddle().stream())
                    .mapToObj(applied.state()::standing)
                    .toList();
            return List.of(applied.state().head(), applied.entries(), named);
        }
        return List.of(decision);
    }

    private static List<String> payments(Lot lot, EntryKind... kinds) {
        return lot.log().stream()
                .map(LogEntry::fact)
                .filter(fact -> List.of(kinds).contains(fact.kind()))
                .map(fact -> fact.paddle() + " " + fact.subject())
                .toList();
    }
}
