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
        Command pause = new Command.Signed(new Command.Pause(), new Audit(operator, why));
        return parts.actOnAll(openLots(sale).keySet(), lot -> pause);
    }

    public Map<AuctionId, ActionResult> resume(SaleId sale, UserId operator, String why) {
        Command resume = new Command.Signed(new Command.Resume(), new Audit(operator, why));
        return parts.actOnAll(openLots(sale).keySet(), lot -> resume);
    }

    /** Has the first lot that is still open end at an instant, and the others follow it at their planned gaps. */
    public Map<AuctionId, ActionResult> moveEnd(SaleId sale, Instant firstEnd, UserId operator, String why) {
        Instant end = Checks.instant("firstEnd", firstEnd);
        Audit audit = new Audit(operator, why);
        Map<AuctionId, Duration> delays = openLots(sale);
        Duration first = delays.values().stream().min(Comparator.naturalOrder()).orElse(Duration.ZERO);
        Map<AuctionId, Command> moves = new LinkedHashMap<>();
        delays.forEach((lot, delay) ->
                moves.put(lot, new Command.Signed(new Command.MoveEnd(end.plus(delay.minus(first))), audit)));
        return parts.actOnAll(moves.keySet(), lot -> requireNonNull(moves.get(lot)));
    }

    /** Returns the lots that have yet to close for the first time, with their planned delays. */
    private Map<AuctionId, Duration> openLots(SaleId sale) {
        List<Head> heads =
                catalogue.bySale(Checks.present("sale", sale), 0, Sale.MAX_LOTS).rows();
        if (heads.isEmpty()) {
            throw new RefusedException(Reason.UNKNOWN_SALE, "Sale " + sale + " does not exist");
        }
        Map<AuctionId, Duration> open = new LinkedHashMap<>();
        heads.stream()
                .filter(Head::isBeforeFirstClose)
                .forEach(head ->
                        open.put(head.id(), head.placement().orElseThrow().delay()));
        return open;
    }
}
