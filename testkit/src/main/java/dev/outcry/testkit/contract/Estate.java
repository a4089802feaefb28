package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static java.time.Duration.ofMinutes;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.SoftClose;
import dev.outcry.Terms;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sale of lots with one-letter ids, the first of which ends after an hour. */
record Estate(Saleroom room) {
    static final SaleId ID = SaleId.of("estate");
    static final SoftClose TWO_MINUTES = SoftClose.addingToEnd(ofMinutes(2), ofMinutes(2));

    /** Describes a lot for each letter, ten minutes apart. */
    static Sale.Builder of(String letters) {
        return of(letters, proxy("10").softClose(TWO_MINUTES));
    }

    static Sale.Builder of(String letters, Terms.Builder shared) {
        Sale.Builder sale = Sale.builder(ID, shared.build()).staggeredBy(ofMinutes(10));
        Stream.of(ids(letters)).forEach(sale::lot);
        return sale;
    }

    static AuctionId[] ids(String letters) {
        return letters.chars()
                .mapToObj(letter -> AuctionId.of(Character.toString(letter)))
                .toArray(AuctionId[]::new);
    }

    static Estate create(Saleroom room, Sale.Builder sale) {
        room.house().sales().create(sale.build());
        return new Estate(room);
    }

    Lot lot(String letter) {
        return room.lot(AuctionId.of(letter));
    }

    List<AuctionView> views() {
        return Lot.allPages(2, paging -> room.house().queries().bySale(ID, paging));
    }

    /** Returns each lot with its status and the minute of its end, as in {@code "a LIVE 60, b LIVE 70"}. */
    String board() {
        return views().stream()
                .map(view -> view.id() + " " + view.status() + " "
                        + Duration.between(Saleroom.START, view.endsAt()).toMinutes())
                .collect(Collectors.joining(", "));
    }

    void advanceToMinute(int minute) {
        room.advanceTo(Saleroom.START.plus(ofMinutes(minute)));
    }
}
