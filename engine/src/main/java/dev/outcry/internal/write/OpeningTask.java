package dev.outcry.internal.write;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Reason;
import dev.outcry.Terms;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Decision;
import dev.outcry.rules.Head;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Needs;
import dev.outcry.rules.Views;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Brings an auction into being, new or imported, or finds that the same request already has. */
public abstract sealed class OpeningTask extends Task<ActionResult> {
    private OpeningTask(AuctionId auction) {
        super(auction);
    }

    public static OpeningTask create(AuctionId auction, Terms terms) {
        return new Create(auction, terms);
    }

    /** Stores a rebuilt auction, and tells no subscriber of its past. A dry run only says what would happen. */
    public static OpeningTask adopt(Decision.Applied rebuilt, boolean dryRun) {
        return new Adopt(rebuilt, dryRun);
    }

    /** Opens the lot, which does not exist yet. */
    abstract ActionResult open(Lot lot);

    /** Returns whether the existing lot began with this very request, or nothing if more must be read to tell. */
    abstract Optional<Boolean> began(Lot lot);

    @Override
    final Optional<ActionResult> decide(Lot lot) {
        return lot.exists()
                ? began(lot)
                        .map(same -> same
                                ? new ActionResult.Done(Views.forPublic(lot.head(), lot.now()), false)
                                : new ActionResult.Refused(Reason.TERMS_CONFLICT, lot.now()))
                : Optional.of(open(lot));
    }

    @Override
    final ActionResult busy(Instant at) {
        return new ActionResult.Refused(Reason.BUSY, at);
    }

    private static final class Create extends OpeningTask {
        private final Terms terms;

        Create(AuctionId auction, Terms terms) {
            super(auction);
            this.terms = terms;
        }

        @Override
        ActionResult open(Lot lot) {
            Decision decision = BidEngine.create(auction(), terms, lot.now());
            if (decision instanceof Decision.Refused refused) {
                return new ActionResult.Refused(refused.reason(), lot.now());
            }
            lot.apply((Decision.Applied) decision);
            return new ActionResult.Done(Views.forPublic(lot.head(), lot.now()), true);
        }

        @Override
        Optional<Boolean> began(Lot lot) {
            return lot.beganWith(terms, Optional.empty());
        }
    }

    private static final class Adopt extends OpeningTask {
        private final Decision.Applied rebuilt;
        private final boolean dryRun;

        Adopt(Decision.Applied rebuilt, boolean dryRun) {
            super(rebuilt.state().head().id());
            this.rebuilt = rebuilt;
            this.dryRun = dryRun;
        }

        @Override
        ActionResult open(Lot lot) {
            Head head = rebuilt.state().head();
            if (head.tip().at().isAfter(lot.now())) {
                return new ActionResult.Refused(Reason.NOT_STARTED, lot.now());
            }
            if (!dryRun) {
                lot.applyQuietly(rebuilt);
            }
            return new ActionResult.Done(Views.forPublic(head, lot.now()), true);
        }

        @Override
        Optional<Boolean> began(Lot lot) {
            Optional<List<LogEntry>> log = lot.log(1, rebuilt.entries().size());
            if (!lot.has(Needs.ALL_STANDINGS)) {
                return Optional.empty();
            }
            return log.map(stored -> stored.equals(rebuilt.entries())
                    && lot.head()
                            .terms()
                            .seller()
                            .equals(rebuilt.state().head().terms().seller())
                    && rebuilt.state().standings().stream()
                            .allMatch(own ->
                                    lot.state().standing(own.paddle()).user().equals(own.user())));
        }
    }
}
