package dev.outcry.examples.marketplace;

import dev.outcry.Paging;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.SaleId;
import dev.outcry.house.AuctionHouse;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Sales of many lots, each in the order of its catalogue. A lot is bid on by its own id, like any other. */
@RestController
@RequestMapping("/api/sales")
class SalesApi {
    private final AuctionHouse house;
    private final Catalogue catalogue;

    SalesApi(AuctionHouse house, Catalogue catalogue) {
        this.house = house;
        this.catalogue = catalogue;
    }

    /** Leaves out a notice whose lots have yet to be created. */
    @GetMapping
    List<SaleOfLots> latest() {
        return catalogue.latestNotices().stream()
                .map(this::withLots)
                .filter(sale -> !sale.lots().isEmpty())
                .toList();
    }

    @GetMapping("/{id}")
    SaleOfLots one(@PathVariable SaleId id) {
        return catalogue
                .notice(id)
                .map(this::withLots)
                .orElseThrow(() -> new RefusedException(Reason.UNKNOWN_SALE, "There is no such sale"));
    }

    private SaleOfLots withLots(SaleNotice notice) {
        return new SaleOfLots(
                notice,
                catalogue.lots(
                        house.queries().bySale(notice.sale(), Paging.first(200)).items()));
    }

    record SaleOfLots(SaleNotice notice, List<Lot> lots) {}
}
