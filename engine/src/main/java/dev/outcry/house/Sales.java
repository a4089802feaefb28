package dev.outcry.house;

import static java.util.Objects.requireNonNull;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Audit;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.internal.write.SaleTask;
import dev.outcry.rules.Command;
import dev.outcry.rules.Head;
import dev.outcry.spi.Catalogue;
import dev.outcry.spi.Timed;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sales of many lots. {@link Queries#bySale} lists one's lots.
 *
 * <p>An action on a sale is the {@link Admin} action on each of its lots that is still in its first round, and returns
 * their results in the order of the catalogue. Each lot is done or refused on its own, so repeat the call if one was {@link
 * Reason#BUSY}. An unknown sale throws {@link RefusedException}. Thread-safe.
 */
public final class Sales {
    private final Parts parts;
    private final Catalogue catalogue;

    Sales(Parts parts) {
        this.parts = parts;
        this.catalogue = parts.stores().catalogue();
    }

    /**
     * Creates all of a sale's lots in one commit. Creating the same sale again changes nothing, until a lot is purged.
     *
     * @return the lots, in the order of the catalogue
     * @throws RefusedException if the sale's id or a lot's is otherwise taken, the end has already passed, or the house is
     *     busy; no lot was created then
     */
    public List<AuctionView> create(Sale sale) {

        List<AuctionView> views = new ArrayList<>();
        parts.path().run(new SaleTask(Checks.present("sale", sale))).forEach((lot, result) -> {
            if (result instanceof ActionResult.Refused refused) {
                throw new RefusedException(refused.reason(), "Sale " + sale.id() + " was not created, at lot " + lot);
            }
            views.add(result.orThrow().view());
        });
        return List.copyOf(views);
    }

    public Map<AuctionId, ActionResult> pause(SaleId sale, UserId operator, String why) {
        return act(sale, new Command.Pause(), new Audit(operator, why));
    }

    public Map<AuctionId, ActionResult> resume(SaleId sale, UserId operator, String why) {
        return act(sale, new Command.Resume(), new Audit(operator, why));
    }

    /**
     * Has the first lot that is still open end at an instant, and the others follow it at their planned gaps.
     *
     * @throws RefusedException if that instant has passed, or is not after the sale's start; no lot was moved then
     */
    public Map<AuctionId, ActionResult> moveEnd(SaleId sale, Instant firstEnd, UserId operator, String why) {
        Instant end = Checks.instant("firstEnd", firstEnd);
        Audit audit = new Audit(operator, why);
        Timed<Head> open = openLots(sale);
        if (!end.isAfter(open.now())
                || open.rows().stream().anyMatch(lot -> !end.isAfter(lot.round().startsAt()))) {
            throw new RefusedException(Reason.END_TOO_EARLY, "Sale " + sale + " was not moved");
        }
        Instant undelayed = end.minus(open.rows().stream()
                .map(Sales::delayOf)
                .min(Comparator.naturalOrder())
                .orElse(Duration.ZERO));
        // Every end is checked before any is sent, so that one out of range moves no lot.
        Map<AuctionId, Command> moves = new LinkedHashMap<>();
        open.rows().forEach(lot -> moves.put(lot.id(), new Command.MoveEnd(undelayed.plus(delayOf(lot)))));
        return parts.actOnAll(moves.keySet(), lot -> new Command.Signed(requireNonNull(moves.get(lot)), audit));
    }

    private static Duration delayOf(Head lot) {
        return lot.placement().orElseThrow().delay();
    }

    private Map<AuctionId, ActionResult> act(SaleId sale, Command command, Audit audit) {
        return parts.actOnAll(
                openLots(sale).rows().stream().map(Head::id).toList(), lot -> new Command.Signed(command, audit));
    }

    /** Returns the lots that have yet to close for the first time. */
    private Timed<Head> openLots(SaleId sale) {
        Timed<Head> lots = catalogue.bySale(Checks.present("sale", sale), 0, Sale.MAX_LOTS);
        if (lots.rows().isEmpty()) {
            throw new RefusedException(Reason.UNKNOWN_SALE, "Sale " + sale + " does not exist");
        }
        return new Timed<>(
                lots.now(),
                lots.rows().stream().filter(Head::isBeforeFirstClose).toList());
    }
}
