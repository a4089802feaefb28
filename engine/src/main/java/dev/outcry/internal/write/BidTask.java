package dev.outcry.internal.write;

import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.BidderView;
import dev.outcry.Money;
import dev.outcry.Reason;
import dev.outcry.UserId;
import dev.outcry.rules.Command;
import dev.outcry.rules.Decision;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Receipts;
import dev.outcry.rules.Standing;
import dev.outcry.rules.Views;
import dev.outcry.spi.ReadSet;
import java.time.Instant;
import java.util.Optional;

/** Places a bid, or finds that it has been placed before. */
public final class BidTask extends Task<BidResult> {
    private final Bid bid;
    private final Verdict verdict;

    public BidTask(Bid bid, Verdict verdict) {
        super(bid.auction());
        this.bid = bid;
        this.verdict = verdict;
    }

    @Override
    Optional<UserId> user() {
        return Optional.of(bid.bidder());
    }

    @Override
    boolean needsClearance() {
        return true;
    }

    @Override
    Optional<BidResult> decide(Lot lot) {
        if (!lot.exists()) {
            return Optional.of(refusal(Reason.UNKNOWN_AUCTION, Optional.empty(), lot.now()));
        }
        if (!lot.catchUp()) {
            return Optional.empty();
        }
        Optional<Standing> standing = lot.state().standingOf(bid.bidder());
        Optional<ReadSet.Request> request =
                standing.map(own -> new ReadSet.Request(auction(), own.paddle(), bid.request()));
        Optional<LogEntry> earlier = request.flatMap(lot::entryOf);
        if (earlier.isPresent()) {
            if (!lot.has(Views.needs(lot.head()))) {
                return Optional.empty();
            }
            return Optional.of(
                    Receipts.isCopyOf(earlier.get(), bid, lot.head())
                            ? acceptance(lot, earlier.get(), true)
                            : refusal(Reason.REQUEST_CONFLICT, Optional.empty(), lot.now()));
        }
        Optional<Decision> decision =
                lot.decideFor(bid.bidder(), verdict.bar(), clearance -> new Command.Place(bid, clearance));
        // The unique key guards an acceptance, so most bids need no lookup. Nothing guards a refusal, and a bid for the
        // amount that already stands is probably a resend that would only fail the commit.
        boolean repeatsStake = standing.flatMap(Standing::stake)
                .filter(own -> own.amount() == bid.amount().minorUnits())
                .isPresent();
        if (repeatsStake || decision.orElse(null) instanceof Decision.Refused) {
            request.ifPresent(lot::mustLookUp);
        }
        return decision.map(made -> answer(lot, made));
    }

    /** A bid that finds its own late commit is no replay: nobody has heard of it yet. */
    @Override
    BidResult reconcile(BidResult doubted, BidResult latest) {
        if (doubted instanceof BidResult.Accepted first && latest instanceof BidResult.Accepted again) {
            return first.receipt().equals(again.receipt()) ? first : again;
        }
        return latest;
    }

    @Override
    BidResult busy(Instant at) {
        return refusal(Reason.BUSY, Optional.empty(), at);
    }

    private BidResult answer(Lot lot, Decision decision) {
        if (decision instanceof Decision.Refused refused) {
            return refusal(refused.reason(), refused.nextValid(), lot.now());
        }
        // The lot had caught up, so the bid's own entry comes first.
        return acceptance(lot, ((Decision.Applied) decision).entries().get(0), false);
    }

    private BidResult acceptance(Lot lot, LogEntry entry, boolean replayed) {
        BidderView view = Views.forBidder(lot.state(), bid.bidder(), lot.now());
        return new BidResult.Accepted(Receipts.of(entry, lot.head()), view, replayed);
    }

    private BidResult refusal(Reason reason, Optional<Money> nextValid, Instant at) {
        return new BidResult.Refused(
                reason, at, nextValid, reason == Reason.GUARD_REFUSED ? verdict.code() : Optional.empty());
    }

    /** What the host's guards said of the bid. It applies only if the bid turns out not to be a replay. */
    public record Verdict(Optional<Reason> bar, Optional<String> code) {
        public static final Verdict PASSED = new Verdict(Optional.empty(), Optional.empty());
    }
}
