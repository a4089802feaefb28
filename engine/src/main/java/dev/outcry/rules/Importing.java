package dev.outcry.rules;

import dev.outcry.AuctionImport;
import dev.outcry.Bid;
import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.Status;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Rebuilds an auction from another system's bids, by the same rules that will carry it on. */
public final class Importing {
    private Importing() {}

    /**
     * Returns the imported auction and its whole log, which depend on the import alone. Bids are checked for their
     * time and amount, but not for who placed them: that was the old system's business.
     *
     * @throws RefusedException with {@link Reason#IMPORT_MISMATCH}, saying where the bids and the rules part ways
     */
    public static Decision.Applied rebuild(AuctionImport source) {
        Instant start = source.terms().startsAt().orElseThrow();
        Draft opening = Lifecycle.open(source.id(), source.terms(), Optional.empty(), start);
        opening.record(Fact.of(EntryKind.STARTED), opening.board().in(Status.LIVE));
        List<LogEntry> log = new ArrayList<>(opening.done().entries());
        AuctionState state = opening.state();
        Set<List<Object>> requests = new HashSet<>();
        for (int i = 0; i < source.bids().size(); i++) {
            AuctionImport.PastBid past = source.bids().get(i);
            String where = "bid " + (i + 1) + " of " + source.bids().size();
            if (past.at().isBefore(state.head().tip().at()) || !past.at().isBefore(source.endsAt())) {
                throw mismatch(source, where + " is out of order, or outside the auction's time");
            }
            if (!requests.add(List.of(past.bid().bidder(), past.bid().request()))) {
                throw mismatch(source, where + " repeats a request id");
            }

            if (past.bid().kind() == Bid.Kind.BUY_NOW) {
                throw mismatch(source, where + " is a purchase, so the auction is not live");
            }
            Decision decision = Placing.weigh(new Draft(state, List.of(), past.at()), past.bid(), Clearance.FREE);
            if (decision instanceof Decision.Refused refused) {
                throw mismatch(source, where + " is refused as " + refused.reason());
            }
            Decision.Applied applied = (Decision.Applied) decision;
            if (applied.state().head().board().status() == Status.CLOSED) {
                throw mismatch(source, where + " takes the last unit, so the auction is not live");
            }
            log.addAll(applied.entries());
            state = applied.state();
        }
        requireShown(source, state);
        Draft ending = new Draft(state, List.of(), start);
        if (!ending.board().endsAt().equals(source.endsAt())) {
            ending.record(Fact.of(EntryKind.END_MOVED), ending.board().endingAt(source.endsAt()));
        }
        log.addAll(ending.done().entries());
        return new Decision.Applied(ending.state(), log);
    }

    private static void requireShown(AuctionImport source, AuctionState state) {
        Optional<Lead> lead = state.head().board().lead();
        Optional<UserId> leader =
                lead.map(found -> state.standing(found.paddle()).user());
        if (!leader.equals(source.shown().map(AuctionImport.Shown::leader))) {
            throw mismatch(
                    source,
                    "the old system shows another leader than the bids give, which is "
                            + lead.map(found -> "paddle " + found.paddle()).orElse("nobody"));
        }
        Optional<Money> price = lead.map(found -> state.head().money(found.price()));
        Optional<Money> shown = source.shown().map(AuctionImport.Shown::price);
        if (!price.equals(shown)) {
            throw mismatch(
                    source,
                    "the bids give a price of " + price.orElseThrow() + ", and the old system shows "
                            + shown.orElseThrow());
        }
    }

    private static RefusedException mismatch(AuctionImport source, String detail) {
        return new RefusedException(Reason.IMPORT_MISMATCH, "Auction " + source.id() + " was not imported: " + detail);
    }
}
