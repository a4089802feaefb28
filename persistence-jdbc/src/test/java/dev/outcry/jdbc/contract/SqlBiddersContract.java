package dev.outcry.jdbc.contract;

import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.B;
import static dev.outcry.testkit.contract.Notation.C;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.AuctionId;
import dev.outcry.PaymentReference;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import dev.outcry.testkit.contract.BiddersContract;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import dev.outcry.testkit.contract.Shills;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The bidders' contract on a SQL store, with a search of every table for what must not be there. */
public abstract class SqlBiddersContract extends BiddersContract {
    private final SqlStore store;

    protected SqlBiddersContract(SqlStore store) {
        super(store);
        this.store = store;
    }

    @Test
    void noTableNamesAnErasedUserOrTheirPayment(Saleroom room) {
        UserId leaver = user("leaver");
        AuctionHouse house = fill(room, leaver);
        assertThat(tablesHolding("leaver"))
                .containsExactlyInAnyOrder("auctions", "standings", "restrictions", "watchlists");

        assertThat(house.housekeeping().erase(leaver).isComplete()).isTrue();

        assertThat(tablesHolding("leaver")).isEmpty();
    }

    @Test
    void noTableNamesAPurgedAuction(Saleroom room) {
        AuctionHouse house = fill(room, A);
        assertThat(tablesHolding("old-lot")).contains("auctions", "standings", "log", "watchlists", "traces", "flags");

        assertThat(house.housekeeping().purge(room.clock().instant(), 10)).isEqualTo(2);

        assertThat(tablesHolding("old-lot")).isEmpty();
    }

    @Test
    void noTableHoldsAnAddressOrAnAgent(Saleroom room) {
        Shills.caught(Shills.listed(Shills.house(room, Shills.options().onDemandOnly()), "lot"), "A 20");

        assertThat(tablesHolding(Shills.HOME)).isEmpty();
        assertThat(tablesHolding("laptop")).isEmpty();
    }

    /** Gives a user every role that there is, in two auctions that are then finished. */
    private static AuctionHouse fill(Saleroom room, UserId user) {
        AuctionHouse house = Shills.house(room, Shills.options().onDemandOnly());
        Lot lot = new Lot(house, AuctionId.of("old-lot"));
        house.create(
                lot.id(),
                proxy("10").seller(C).invitationOnly().deposit(usd("5")).build());
        house.fraud().recordSeller(lot.id(), Shills.at(Shills.HOME));
        house.bidders().invite(lot.id(), user).orThrow();
        house.bidders()
                .recordDeposit(lot.id(), user, PaymentReference.of(user.value() + "s-card"))
                .orThrow();
        Shills.caught(lot, user.value() + " 20");
        room.create(proxy("10").seller(user));
        house.watchlist().add(user, lot.id());
        house.bidders().block(user);
        house.bidders().hold(user);
        house.bidders().setLimit(user, usd("50"));
        house.bidders().blockForSeller(user, C);
        house.bidders().blockForSeller(B, user);
        room.advance(ofHours(2));
        house.admin().settle(lot.id(), user, OPERATOR, WHY).orThrow();
        return house;
    }

    private Set<String> tablesHolding(String text) {
        return store.tables().holding(text);
    }
}
