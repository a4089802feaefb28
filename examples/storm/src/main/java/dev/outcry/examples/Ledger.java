package dev.outcry.examples;

import dev.outcry.AuctionDetail;
import dev.outcry.Award;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Reason;
import dev.outcry.Receipt;
import dev.outcry.UserId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the bidders were told, kept apart from the house so that each can be checked against the other. Thread-safe. */
final class Ledger {
    private final Map<Bid, Receipt> receipts = new HashMap<>();
    private final List<String> faults = new ArrayList<>();
    private int replayed;
    private int refused;

    synchronized void record(Bid bid, BidResult result) {
        Receipt earlier = receipts.get(bid);
        if (result instanceof BidResult.Accepted accepted && earlier == null) {
            receipts.put(bid, accepted.receipt());
        } else if (result instanceof BidResult.Accepted accepted
                && accepted.receipt().equals(earlier)) {
            replayed++;
        } else if (result instanceof BidResult.Refused refusal
                && (earlier == null || refusal.reason() == Reason.BUSY)) {
            refused++;
        } else {
            faults.add("a resent request did not get its first receipt");
        }
    }

    synchronized String summary() {
        return receipts.size() + " bids were accepted, " + refused + " refused, and " + replayed
                + " resent and answered with their first receipt.";
    }

    synchronized List<String> differencesFrom(AuctionDetail stored) {
        List<String> differences = new ArrayList<>(faults);
        if (stored.acceptedBids() != receipts.size()) {
            differences.add(receipts.size() + " bids were accepted but " + stored.acceptedBids() + " are stored");
        }
        Comparator<Map.Entry<Bid, Receipt>> highestThenEarliest = Map.Entry.comparingByValue(
                Comparator.comparing(Receipt::amount).reversed().thenComparingLong(Receipt::entry));
        List<UserId> best =
                receipts.entrySet().stream()
                        .min(highestThenEarliest)
                        .map(entry -> entry.getKey().bidder())
                        .stream()
                        .toList();
        if (!stored.awards().stream().map(Award::winner).toList().equals(best)) {
            differences.add("the lot did not go to the highest bidder");
        }
        return differences;
    }
}
