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
import dev.outcry.rules.Links;
import dev.outcry.rules.Views;
import dev.outcry.spi.Catalogue;
import dev.outcry.spi.Timed;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Sales of many lots. {@link Queries#bySale} lists one's lots.
 *
 * <p>An action on a sale is the {@link Admin} action on each of its lots that is still in its first round, and returns
 * their results in the order of the catalogue. Each lot, or group of linked lots, is done or refused on its own, so repeat
 * the call if one was {@link Reason#BUSY}. An unknown sale throws {@link RefusedException}. Thread-safe.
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
        Audit audit = new Audit(operator, why);
        return act(sale, openLots(sale).rows(), lot -> new Command.Pause(), audit);
    }

    public Map<AuctionId, ActionResult> resume(SaleId sale, UserId operator, String why) {
        Audit audit = new Audit(operator, why);
        return act(sale, openLots(sale).rows(), lot -> new Command.Resume(), audit);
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
        return act(sale, open.rows(), lot -> new Command.MoveEnd(undelayed.plus(delayOf(lot))), audit);
    }

    private static Duration delayOf(Head lot) {
        return lot.placement().orElseThrow().delay();
    }

    /**
     * Makes every command before it sends any, so that one out of range changes no lot. Of linked lots only one gets a command,
     * and the others follow it: a second could undo an extension that a bid has made in between.
     */
    private Map<AuctionId, ActionResult> act(
            SaleId sale, List<Head> lots, Function<Head, Command> command, Audit audit) {
        Map<AuctionId, AuctionId> leaders = new HashMap<>();
        Map<AuctionId, Command> commands = new LinkedHashMap<>();
        for (Head lot : lots) {
            if (leaders.putIfAbsent(groupOf(lot), lot.id()) == null) {
                commands.put(lot.id(), new Command.Signed(command.apply(lot), audit));
            }
        }
        Map<AuctionId, ActionResult> led = parts.actOnAll(commands.keySet(), lot -> requireNonNull(commands.get(lot)));
        if (led.size() == lots.size()) {
            return led;
        }
        Timed<Head> after = catalogue.bySale(sale, 0, Sale.MAX_LOTS);
        Map<AuctionId, Head> heads = after.rows().stream().collect(Collectors.toMap(Head::id, head -> head));
        Map<AuctionId, ActionResult> results = new LinkedHashMap<>();
        for (Head lot : lots) {
            ActionResult result = requireNonNull(led.get(leaders.get(groupOf(lot))));
            if (!led.containsKey(lot.id()) && result instanceof ActionResult.Done done) {
                result = new ActionResult.Done(
                        Views.forPublic(heads.getOrDefault(lot.id(), lot), after.now()), done.changed());
            }
            results.put(lot.id(), result);
        }
        return Collections.unmodifiableMap(results);
    }

    private static AuctionId groupOf(Head lot) {
        return Links.firstOfGroup(lot).orElse(lot.id());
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
