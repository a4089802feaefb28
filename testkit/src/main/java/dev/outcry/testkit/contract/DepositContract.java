package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static dev.outcry.testkit.contract.Races.atOnce;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.Reason;
import dev.outcry.Relist;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.Admin;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Deposits, as the host's durable subscriber hears of them. */
interface DepositContract {
    @Test
    default void aDepositIsAppliedToAWinAndRefundedOnALossARemovalOrACancellation(Saleroom room) {
        DepositLedger ledger = new DepositLedger(room.house());
        Lot sold = room.create(proxy("10").deposit(usd("5")));
        Lot cancelled = room.create(proxy("10").deposit(usd("5")));
        ledger.pay(sold, A, "winner");
        ledger.pay(sold, B, "loser");
        ledger.pay(sold, C, "removed");
        ledger.pay(cancelled, A, "cancelled");
        assertThat(ledger.pay(sold, A, "winner")).changedNothing();
        assertThat(ledger.pay(sold, A, "second")).isRefused(Reason.DEPOSIT_ALREADY_HELD);
        sold.after("B 20", "A 30", "C 40");
        cancelled.accept("A 10");

        room.admin().removeBidder(sold.id(), C, OPERATOR, WHY).orThrow();
        room.admin().cancel(cancelled.id(), OPERATOR, WHY).orThrow();
        assertThat(ledger.refunded()).containsExactlyInAnyOrder("removed", "cancelled");
        room.advance(ofHours(1));

        assertThat(ledger.applied()).containsExactly("winner");
        assertThat(ledger.refunded()).containsExactlyInAnyOrder("removed", "cancelled", "loser");
        assertThat(ledger.pay(sold, B, "late")).isRefused(Reason.ENDED);
    }

    @Test
    default void everyDepositEndsAppliedOrRefundedOnceInRandomLives(Saleroom room) {
        DepositLedger ledger = new DepositLedger(room.house());
        List<Lot> lots = IntStream.range(0, 40)
                .mapToObj(seed -> room.create(termsFor(seed)))
                .toList();

        for (int turn = 0; turn < 5; turn++) {
            int now = turn;
            atOnce(lots.size(), i -> live(lots.get(i), ledger, new Random(i * 7_919L + now * 104_729L), now));
            room.advance(ofMinutes(35));
        }
        lots.forEach(lot -> room.admin().resume(lot.id(), OPERATOR, WHY));
        room.advance(ofDays(1));

        assertThat(ledger.applied()).hasSizeGreaterThan(5);
        assertThat(ledger.refunded()).hasSizeGreaterThan(50);
        assertThat(Stream.concat(ledger.applied().stream(), ledger.refunded().stream()))
                .containsExactlyInAnyOrderElementsOf(ledger.paid());
    }

    private static Terms.Builder termsFor(int seed) {
        Terms.Builder terms = seed % 3 == 0 ? sealed("10") : proxy("10").buyNow(usd("500"));
        return (seed % 2 == 0 ? terms.reserve(usd("150")).relist(Relist.upTo(2)) : terms).deposit(usd("5"));
    }

    /** Makes a few random moves, any of which may be refused, and returns their answers. */
    private static List<Object> live(Lot lot, DepositLedger ledger, Random random, int turn) {
        Admin admin = lot.house().admin();
        List<Object> answers = new ArrayList<>();
        for (int move = 0; move < 10; move++) {
            UserId bidder = user("bidder-" + random.nextInt(4));
            int die = random.nextInt(40);
            answers.add(
                    switch (die) {
                        case 0 -> admin.cancel(lot.id(), OPERATOR, WHY);
                        case 1 -> admin.endNow(lot.id(), OPERATOR, WHY);
                        case 2 -> admin.pause(lot.id(), OPERATOR, WHY);
                        case 3, 4 -> admin.resume(lot.id(), OPERATOR, WHY);
                        case 5 -> admin.removeBidder(lot.id(), bidder, OPERATOR, WHY);
                        case 6, 7 -> admin.voidSale(lot.id(), bidder, OPERATOR, WHY);
                        case 8, 9 -> admin.relist(lot.id(), OPERATOR, WHY);
                        case 10 -> admin.offerSecondChance(lot.id(), ofMinutes(30), OPERATOR, WHY);
                        case 11, 12 -> lot.house().asBidder(bidder).acceptOffer(lot.id());
                        case 13 -> lot.house().place(lot.purchase(bidder.value(), "500"));
                        default ->
                            die % 2 == 0
                                    ? ledger.pay(lot, bidder, lot.id().value() + "/" + turn + "/" + move)
                                    : lot.place(bidder.value() + " " + (10 + random.nextInt(200)));
                    });
        }
        return answers;
    }
}
