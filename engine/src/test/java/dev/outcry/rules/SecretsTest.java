package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.ID;
import static dev.outcry.rules.Lot.LENGTH;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionImport;
import dev.outcry.Audit;
import dev.outcry.Award;
import dev.outcry.Bid;
import dev.outcry.BidContext;
import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.PaymentReference;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.TimelineEntry;
import dev.outcry.Units;
import dev.outcry.UserId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every secret here holds "secret" or the digits 777, so that one search finds any of them. */
class SecretsTest {
    private static final UserId BIDDER = user("secret-bidder");
    private static final Money AMOUNT = money("777");
    private static final Audit AUDIT = new Audit(user("secret-operator"), "secret reason");
    private static final PaymentReference PAYMENT = PaymentReference.of("secret-payment");
    private static final Clearance LIMIT = new Clearance(Optional.empty(), OptionalLong.of(777_00));
    private static final Bid BID = Bid.of(ID, BIDDER, AMOUNT, RequestId.of("r"))
            .from(BidContext.empty().withAgent("secret-agent"));
    private static final Terms TERMS = proxy("10")
            .seller(user("secret-seller"))
            .reserve(money("7770"))
            .deposit(money("5"))
            .startsAt(START)
            .build();

    @Test
    void noCommandPrintsASecret() {
        List<Command> commands = List.of(
                new Command.Place(BID, LIMIT),
                new Command.Signed(new Command.Revise(TERMS), AUDIT),
                new Command.StartRound(Optional.of(TERMS)),
                new Command.LowerReserve(AMOUNT),
                new Command.LowerMaximum(BIDDER, AMOUNT),
                new Command.Retract(BIDDER, 3),
                new Command.AcceptOffer(BIDDER, LIMIT),
                new Command.DeclineOffer(BIDDER),
                new Command.RemoveBidder(BIDDER),
                new Command.Settle(BIDDER),
                new Command.AwardTo(BIDDER),
                new Command.VoidSale(BIDDER),
                new Command.Invite(BIDDER, true),
                new Command.RecordDeposit(BIDDER, PAYMENT),
                new Command.Erase(BIDDER, user("nobody")));

        assertThat(commands)
                .hasAtLeastOneElementOfType(Command.ForUser.class)
                .map(Object::getClass)
                .map(Class::getName)
                .containsAll(Stream.of(Command.ForUser.class.getPermittedSubclasses())
                        .map(Class::getName)
                        .toList());
        assertPrintsNoSecret(commands);
    }

    @Test
    void noPartOfAnAuctionPrintsASecret() {
        Lot lot = Lot.of(TERMS)
                .then(new Command.RecordDeposit(BIDDER, PAYMENT))
                .then(new Command.Place(BID, LIMIT))
                .closed()
                .then(new Command.Signed(new Command.MakeOffer(LENGTH), AUDIT));
        LogEntry bid = lot.log().get((int) lot.entryOfBid(1) - 1);
        Standing standing = lot.state().standing(1);

        assertPrintsNoSecret(List.of(
                new Decision.Applied(lot.state(), lot.log()),
                new BidResult.Accepted(Receipts.of(bid, lot.head()), lot.viewOf(BIDDER.value()), false),
                standing,
                standing.stake().orElseThrow(),
                standing.payments(),
                lot.detail(),
                lot.detail().bidders(),
                lot.detail().offer().orElseThrow(),
                new TimelineEntry(
                        bid.number(),
                        START,
                        bid.kind(),
                        OptionalInt.of(1),
                        Optional.of(BIDDER),
                        Optional.of(AMOUNT),
                        Optional.empty(),
                        Optional.empty(),
                        OptionalLong.empty(),
                        Optional.of(TERMS),
                        Optional.of(AUDIT),
                        false,
                        lot.view().listing())));
    }

    @Test
    void noOtherValuePrintsASecret() {
        AuctionImport.Shown shown = new AuctionImport.Shown(BIDDER, money("10"));
        List<AuctionImport.PastBid> bids = List.of(new AuctionImport.PastBid(BID, START));

        assertPrintsNoSecret(List.of(
                shown,
                bids,
                new AuctionImport(ID, TERMS, bids, END, Optional.of(shown)),
                BID.context(),
                new Award(BIDDER, AMOUNT, 1, false),
                new Units(777, false, 777),
                new Portion(777, 777)));
    }

    private static void assertPrintsNoSecret(List<?> values) {
        assertThat(values).allSatisfy(value -> assertThat(value.toString()).doesNotContain("secret", "777"));
    }
}
