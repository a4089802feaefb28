package dev.outcry.testkit.contract;

import static dev.outcry.testkit.OutcryAssertions.assertThat;
import static dev.outcry.testkit.contract.Notation.A;
import static dev.outcry.testkit.contract.Notation.OPERATOR;
import static dev.outcry.testkit.contract.Notation.WHY;
import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.outcry.AuctionId;
import dev.outcry.AuctionImport;
import dev.outcry.EntryKind;
import dev.outcry.Position;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.TimelineEntry;
import dev.outcry.house.AuctionHouse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Live auctions that move in from another system. */
interface ImportContract {
    @Test
    default void anImportedAuctionGoesOnWhereTheOldSystemLeftIt(Saleroom room) {
        Lot lot = room.lot(AuctionId.of("moved"));
        AuctionImport source = twoBidsShownAt(lot, "20.50");

        assertThat(room.admin().importAuction(source)).isDone();

        assertThat(lot.entries(EntryKind.MAXIMUM_BID))
                .extracting(TimelineEntry::at)
                .containsExactly(source.bids().get(0).at(), source.bids().get(1).at());
        assertThat(room.house().place(source.bids().get(1).bid())).isAcceptedAs(Position.OUTBID);
        assertThat(lot.after("C 30").lead()).isEqualTo("A at 31.00");
        assertThat(room.house().runDue()).contains(source.endsAt());
    }

    @Test
    default void importingAgainChangesNothingWhateverHasHappenedSince(Saleroom room) {
        Lot lot = room.lot(AuctionId.of("moved"));
        AuctionImport source = twoBidsShownAt(lot, "20.50");
        room.admin().importAuction(source);
        lot.accept("C 90");

        assertThat(room.admin().importAuction(source)).changedNothing();
        assertThat(lot.lead()).isEqualTo("C at 51.00");
    }

    @Test
    default void aDryRunStoresNothing(Saleroom room) {
        Lot lot = room.lot(AuctionId.of("moved"));

        assertThat(room.admin()
                        .dryRunImport(twoBidsShownAt(lot, "20.50"))
                        .view()
                        .price())
                .contains(usd("20.50"));
        assertThat(room.house().view(lot.id())).isEmpty();
    }

    @Test
    default void aMismatchIsRefusedSayingWhere(Saleroom room) {
        Lot lot = room.lot(AuctionId.of("moved"));

        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> room.admin().importAuction(twoBidsShownAt(lot, "21.00")))
                .withMessageContainingAll("IMPORT_MISMATCH", "20.50", "21.00");
        assertThat(room.house().view(lot.id())).isEmpty();
    }

    @Test
    default void anImportDoesNotReplaceAnotherAuction(Saleroom room) {
        Lot lot = room.create(proxy("10"));

        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> room.admin().importAuction(twoBidsShownAt(lot, "20.50")))
                .withMessageContaining("TERMS_CONFLICT");
        assertThat(lot.lead()).isEqualTo("no price");
    }

    @Test
    default void anImportThatAnotherHousePurgesAndRedoesLeavesNothingOfTheFirst(Saleroom room) {
        Lot lot = room.lot(AuctionId.of("moved"));
        AuctionHouse other = room.twoHouses().get(1);
        room.admin().importAuction(twoBidsShownAt(lot, "20.50"));
        assertThat(lot.place("C 1")).isRefused(Reason.TOO_LOW);
        other.admin().cancel(lot.id(), OPERATOR, WHY);
        room.clock().advance(ofMinutes(1));
        other.housekeeping().purge(room.clock().instant(), 1);

        other.admin().importAuction(twoBidsShownAt(lot, "A 90", "20.50"));

        assertThat(lot.after("C 60").lead()).isEqualTo("A at 61.00");
    }

    private static AuctionImport twoBidsShownAt(Lot lot, String price) {
        return twoBidsShownAt(lot, "A 50", price);
    }

    private static AuctionImport twoBidsShownAt(Lot lot, String firstBid, String price) {
        Instant start = Saleroom.START.minus(ofMinutes(30));
        return new AuctionImport(
                lot.id(),
                proxy("10").startsAt(start).build(),
                List.of(
                        new AuctionImport.PastBid(lot.bid(firstBid), start.plusSeconds(1)),
                        new AuctionImport.PastBid(lot.bid("B 20"), start.plusSeconds(2))),
                start.plus(ofHours(2)),
                Optional.of(new AuctionImport.Shown(A, usd(price))));
    }
}
