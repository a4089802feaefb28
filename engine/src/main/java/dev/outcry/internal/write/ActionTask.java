package dev.outcry.internal.write;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Reason;
import dev.outcry.UserId;
import dev.outcry.rules.BidEngine;
import dev.outcry.rules.Command;
import dev.outcry.rules.Decision;
import dev.outcry.rules.Views;
import java.time.Instant;
import java.util.Optional;

/** Any command but a bid. Each is safe to repeat by the rules themselves, so none needs a request id. */
public final class ActionTask extends Task<ActionResult> {
    private final Command command;

    public ActionTask(AuctionId auction, Command command) {
        super(auction);
        this.command = command;
    }

    @Override
    Optional<UserId> user() {
        return BidEngine.userOf(command);
    }

    @Override
    boolean needsClearance() {
        return command instanceof Command.AcceptOffer;
    }

    @Override
    Optional<ActionResult> decide(Lot lot) {
        if (!lot.exists()) {
            return Optional.of(new ActionResult.Refused(Reason.UNKNOWN_AUCTION, lot.now()));
        }
        if (BidEngine.advancesFirst(command) && !lot.catchUp()) {
            return Optional.empty();
        }
        Optional<Decision> decision = command instanceof Command.AcceptOffer accept
                ? lot.decideFor(
                        accept.user(), Optional.empty(), clearance -> new Command.AcceptOffer(accept.user(), clearance))
                : lot.decide(command);
        return decision.map(made -> made instanceof Decision.Applied applied
                ? new ActionResult.Done(
                        Views.forPublic(lot.head(), lot.now()),
                        !applied.entries().isEmpty())
                : new ActionResult.Refused(((Decision.Refused) made).reason(), lot.now()));
    }

    @Override
    ActionResult busy(Instant at) {
        return new ActionResult.Refused(Reason.BUSY, at);
    }
}
