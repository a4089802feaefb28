package dev.outcry.internal.write;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Reason;
import dev.outcry.Sale;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Decision;
import dev.outcry.rules.Views;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Creates all of a sale's lots or none, or finds that the same sale already has them. It answers with each lot's result,
 * or with the one refusal that stood in the way.
 */
public final class SaleTask extends Task<Map<AuctionId, ActionResult>> {
    private final Sale sale;

    public SaleTask(Sale sale) {
        super(sale.lots().get(0).id());
        this.sale = sale;
    }

    @Override
    Optional<Map<AuctionId, ActionResult>> decide(Lot first) {
        List<Lot> lots = sale.lots().stream()
                .flatMap(lot -> first.other(lot.id()).stream())
                .toList();
        Optional<List<AuctionId>> stored = first.lotsOf(sale.id());
        if (lots.size() < sale.lots().size() || stored.isEmpty()) {
            return Optional.empty();
        }
        Set<AuctionId> others = new TreeSet<>(stored.get());
        lots.forEach(lot -> others.remove(lot.id()));
        if (!others.isEmpty()) {
            return Optional.of(conflict(others.iterator().next(), first));
        }
        return lots.stream().anyMatch(Lot::exists) ? recognise(lots) : Optional.of(open(lots));
    }

    @Override
    Map<AuctionId, ActionResult> busy(Instant at) {
        return Map.of(auction(), new ActionResult.Refused(Reason.BUSY, at));
    }

    private Map<AuctionId, ActionResult> open(List<Lot> lots) {
        Instant now = lots.get(0).now();
        List<Decision.Applied> openings = new ArrayList<>();
        for (Sale.Lot lot : sale.lots()) {
            Decision decision = BidEngine.create(lot, now);
            if (decision instanceof Decision.Refused refused) {
                return Map.of(lot.id(), new ActionResult.Refused(refused.reason(), now));
            }
            openings.add((Decision.Applied) decision);
        }
        for (int i = 0; i < lots.size(); i++) {
            lots.get(i).apply(openings.get(i));
        }
        return done(lots, /* changed= */ true);
    }

    /** A lot that is missing beside others of the same sale is a conflict too: it is a new one, or was purged. */
    private Optional<Map<AuctionId, ActionResult>> recognise(List<Lot> lots) {
        boolean known = true;
        for (int i = 0; i < lots.size(); i++) {
            Sale.Lot asked = sale.lots().get(i);
            Lot lot = lots.get(i);
            if (lot.exists()) {
                Optional<Boolean> same = lot.beganWith(asked.terms(), Optional.of(asked.placement()));
                known &= same.isPresent();
                if (!same.orElse(true)) {
                    return Optional.of(conflict(lot.id(), lot));
                }
            }
        }
        return known
                ? Optional.of(lots.stream()
                        .filter(lot -> !lot.exists())
                        .findFirst()
                        .map(lot -> conflict(lot.id(), lot))
                        .orElseGet(() -> done(lots, /* changed= */ false)))
                : Optional.empty();
    }

    private static Map<AuctionId, ActionResult> conflict(AuctionId cause, Lot any) {
        return Map.of(cause, new ActionResult.Refused(Reason.TERMS_CONFLICT, any.now()));
    }

    private static Map<AuctionId, ActionResult> done(List<Lot> lots, boolean changed) {
        Map<AuctionId, ActionResult> results = new LinkedHashMap<>();
        lots.forEach(lot ->
                results.put(lot.id(), new ActionResult.Done(Views.forPublic(lot.head(), lot.now()), changed)));
        return results;
    }
}
