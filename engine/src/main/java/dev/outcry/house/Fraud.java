package dev.outcry.house;

import dev.outcry.ActionResult;
import dev.outcry.AuctionId;
import dev.outcry.Audit;
import dev.outcry.BidContext;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import dev.outcry.fraud.Finding;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Trace;
import dev.outcry.rules.Standing;
import dev.outcry.spi.Findings;
import dev.outcry.spi.ReadSet;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The review of bidders who look like shills. It names users, so it is for operators. A flag by itself changes nothing
 * for its bidder or its auction. Every call is safe to repeat. Thread-safe.
 *
 * @see HouseBuilder#fraud
 */
public final class Fraud {
    /** The durable subscriber that scores auctions. A host that stops scoring for good must remove it. */
    public static final String SUBSCRIBER = "outcry-fraud";

    private final Parts parts;
    private final FraudDesk desk;
    private final Findings findings;

    Fraud(Parts parts, FraudDesk desk) {
        this.parts = parts;
        this.desk = desk;
        this.findings = parts.stores().findings();
    }

    /**
     * Records where an auction's seller acts from, as when they list or edit it.
     *
     * @throws RefusedException if the auction does not exist
     * @throws IllegalStateException if the house was built without {@link HouseBuilder#fraud}
     */
    public void recordSeller(AuctionId auction, BidContext context) {
        Checks.present("context", context);
        if (!desk.isEnabled()) {
            throw new IllegalStateException("This house keeps no context: build it with fraud(...)");
        }
        Instant now = parts.lookups()
                .withHead(auction, new ReadSet(), (head, snapshot) -> snapshot.now())
                .orElseThrow(() -> unknown(auction));
        // The first call makes room, should the backlog be full.
        desk.patrol().storeTraces();
        desk.patrol().note(new ReadSet.Paddle(auction, Trace.SELLER), context, now);
        desk.patrol().storeTraces();
    }

    /**
     * Scores the bidders behind an auction's newest 500 bids or more now, and raises their flags.
     *
     * @return the flags of those who reach the threshold, dismissed ones included
     * @throws RefusedException if the auction does not exist
     */
    public List<Flag> score(AuctionId auction) {
        return desk.patrol().score(Checks.present("auction", auction)).orElseThrow(() -> unknown(auction));
    }

    /** Returns the flags of one status, by auction id and then paddle. */
    public Page<Flag> flags(FlagStatus status, Paging paging) {
        Optional<ReadSet.Paddle> after = Cursor.of(paging)
                .map(cursor -> new ReadSet.Paddle(
                        AuctionId.of(cursor.requiredId()), (int) Math.min(cursor.number(), Integer.MAX_VALUE)));
        Page<Finding> page = Cursor.page(
                findings.in(Checks.present("status", status), after, paging.size() + 1),
                paging,
                finding -> new Cursor(finding.paddle(), finding.auction().value()),
                finding -> finding);
        return new Page<>(named(page.items()), page.next());
    }

    /** Returns a bidder's flag on an auction, whatever its status. */
    public Optional<Flag> flag(AuctionId auction, UserId bidder) {
        ReadSet seat = new ReadSet();
        seat.seats().add(new ReadSet.Seat(Checks.present("auction", auction), Checks.present("bidder", bidder)));
        return parts.lookups().read(seat).standings().stream()
                .flatMap(standing -> findings.of(List.of(new ReadSet.Paddle(auction, standing.paddle()))).stream())
                .map(finding -> finding.against(bidder))
                .findFirst();
    }

    /**
     * Closes a flag as harmless. It opens again only for a signal that it does not list.
     *
     * @return false if it is gone, was upheld, or has gained a signal since it was read and so stays open
     */
    public boolean dismiss(Flag flag, UserId operator, String why) {
        Audit audit = new Audit(operator, why);
        return review(flag, finding -> finding.dismissed(flag.score(), audit))
                .filter(finding -> finding.status() == FlagStatus.DISMISSED)
                .isPresent();
    }

    /** Pauses the flag's auction, as {@link Admin#pause} does. The flag stays open. */
    public ActionResult pause(Flag flag, UserId operator, String why) {
        return new Admin(parts).pause(Checks.present("flag", flag).auction(), operator, why);
    }

    /**
     * Blocks the bidder on the whole site, removes their bids from the flag's auction, and marks the flag as upheld, in
     * that order. A closed auction refuses the removal, and the rest still happens. After {@code BUSY} or an exception
     * the flag is still open: call again.
     *
     * @return the result of the removal
     */
    public ActionResult removeAndBlock(Flag flag, UserId operator, String why) {
        Audit audit = new Audit(operator, why);
        new Bidders(parts).block(Checks.present("flag", flag).bidder());
        ActionResult removal = new Admin(parts).removeBidder(flag.auction(), flag.bidder(), operator, why);
        if (!(removal instanceof ActionResult.Refused refused && refused.reason() == Reason.BUSY)) {
            review(flag, finding -> finding.upheld(audit));
        }
        return removal;
    }

    private Optional<Finding> review(Flag flag, UnaryOperator<Finding> verdict) {
        return findings.update(
                new ReadSet.Paddle(Checks.present("flag", flag).auction(), flag.paddle()),
                stored -> stored.map(verdict));
    }

    /** Leaves out a finding whose auction has just been purged. */
    private List<Flag> named(List<Finding> page) {
        ReadSet wanted = new ReadSet();
        page.forEach(finding -> wanted.paddles().add(new ReadSet.Paddle(finding.auction(), finding.paddle())));
        Map<ReadSet.Paddle, UserId> users = parts.lookups().read(wanted).standings().stream()
                .collect(Collectors.toMap(
                        standing -> new ReadSet.Paddle(standing.auction(), standing.paddle()), Standing::user));
        return page.stream()
                .flatMap(
                        finding -> Stream.ofNullable(users.get(new ReadSet.Paddle(finding.auction(), finding.paddle())))
                                .map(finding::against))
                .toList();
    }

    private static RefusedException unknown(AuctionId auction) {
        return new RefusedException(Reason.UNKNOWN_AUCTION, "Auction " + auction + " was not found");
    }
}
