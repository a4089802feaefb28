package dev.outcry.rules;

import static dev.outcry.rules.Lot.END;
import static dev.outcry.rules.Lot.ID;
import static dev.outcry.rules.Lot.START;
import static dev.outcry.rules.Lot.money;
import static dev.outcry.rules.Lot.proxy;
import static dev.outcry.rules.Lot.user;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.outcry.AuctionImport;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ImportingTest {
    private static final Instant SHOWN_END = END.plusSeconds(30);

    @Test
    void aClockIsImportedAtThePricesOfItsTakesUnlessTheySellItOut() {
        Terms terms = Lot.clock("100", "5").quantity(3).startsAt(START).build();
        AuctionImport live = new AuctionImport(ID, terms, List.of(past("A 2 at 100", 61)), END, Optional.empty());
        AuctionImport soldOut = new AuctionImport(ID, terms, List.of(past("A 3 at 100", 61)), END, Optional.empty());

        assertThat(Lot.imported(live).closed().outcome()).isEqualTo("sold to A 2 at 95");
        assertThatThrownBy(() -> Importing.rebuild(soldOut)).hasMessageContaining("bid 1 of 1 takes the last unit");
    }

    @Test
    void anImportedAuctionCarriesOnWithItsHiddenMaximumsAndItsEnd() {
        Lot lot = Lot.imported(source("A", "20.50", past("A 50", 1), past("B 20", 2)))
                .at(END);

        assertThat(lot.bids("B 40").lead()).isEqualTo("A at 41");
        assertThat(lot.view().endsAt()).isEqualTo(SHOWN_END);
    }

    @Test
    void theSameImportGivesTheSameLog() {
        AuctionImport source = source("A", "10", past("A 50", 1));

        assertThat(Lot.imported(source).log()).isEqualTo(Lot.imported(source).log());
    }

    static Stream<Arguments> mismatches() {
        AuctionImport.PastBid first = past("A 50", 5);
        return Stream.of(
                Arguments.of(
                        source("B", "20.50", first, past("B 20", 6)),
                        "another leader than the bids give, which is paddle 1"),
                Arguments.of(source("A", "10"), "another leader than the bids give, which is nobody"),
                Arguments.of(
                        source("A", "21", first, past("B 20", 6)),
                        "a price of 20.50 USD, and the old system shows 21.00 USD"),
                Arguments.of(source("A", "10", first, past("B 10", 6)), "bid 2 of 2 is refused as TOO_LOW"),
                Arguments.of(source("A", "10", past("A 50 EUR", 1)), "bid 1 of 1 is refused as WRONG_CURRENCY"),
                Arguments.of(source("A", "10", first, past("B 20", 4)), "bid 2 of 2 is out of order"),
                Arguments.of(source("A", "10", past("A 50", -1)), "outside the auction's time"),
                Arguments.of(source("A", "10", past("A 50", 3630)), "outside the auction's time"),
                Arguments.of(source("A", "10", first, past("A 60", 5)), "bid 2 of 2 repeats a request id"),
                Arguments.of(source("A", "10", past("A buys 50", 1)), "bid 1 of 1 is a purchase"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mismatches")
    void aMismatchIsRefusedSayingWhere(AuctionImport source, String where) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> Importing.rebuild(source))
                .withMessageContaining(where)
                .extracting(RefusedException::reason)
                .isEqualTo(Reason.IMPORT_MISMATCH);
    }

    private static AuctionImport source(String leader, String price, AuctionImport.PastBid... bids) {
        return new AuctionImport(
                ID,
                proxy("10").startsAt(START).build(),
                List.of(bids),
                SHOWN_END,
                Optional.of(new AuctionImport.Shown(user(leader), money(price))));
    }

    private static AuctionImport.PastBid past(String bid, int second) {
        return new AuctionImport.PastBid(Lot.parse(bid, RequestId.of("old-" + second)), START.plusSeconds(second));
    }
}
