package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Notation.proxy;
import static dev.outcry.testkit.contract.Notation.usd;
import static dev.outcry.testkit.contract.Notation.user;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;

import dev.outcry.AuctionId;
import dev.outcry.Award;
import dev.outcry.Bid;
import dev.outcry.OwnRaise;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One real eBay auction, with its bids in order and the result that eBay recorded. */
record RecordedAuction(AuctionId id, Terms terms, List<RecordedBid> bids, Award result) {
    record RecordedBid(Bid bid, Duration sinceStart) {}

    /** Reads {@code auctions.csv} and {@code bids.csv} from the folder that the property {@code outcry.ebay} names. */
    static List<RecordedAuction> readAll() {
        Path folder = Path.of(Prerequisite.require(
                System.getProperty("outcry.ebay"), "the recorded eBay auctions", "pass -Doutcry.ebay=FOLDER"));
        Map<AuctionId, List<RecordedBid>> bids = rows(folder.resolve("bids.csv"))
                .map(RecordedAuction::bid)
                .collect(Collectors.groupingBy(recorded -> recorded.bid().auction()));
        return rows(folder.resolve("auctions.csv"))
                .map(row -> auction(row, bids))
                .toList();
    }

    private static RecordedBid bid(UnaryOperator<String> row) {
        return new RecordedBid(
                Bid.of(
                        AuctionId.of(row.apply("auction")),
                        user(row.apply("bidder")),
                        usd(row.apply("maximum")),
                        RequestId.random()),
                ofSeconds(Long.parseLong(row.apply("second"))));
    }

    private static RecordedAuction auction(UnaryOperator<String> row, Map<AuctionId, List<RecordedBid>> bids) {
        AuctionId id = AuctionId.of(row.apply("auction"));
        Terms.Builder terms = proxy(row.apply("start_price"))
                .ownRaise(OwnRaise.COMPLETES_STEP)
                .runsFor(ofDays(Long.parseLong(row.apply("days"))));
        if (!row.apply("reserve").isEmpty()) {
            terms.reserve(usd(row.apply("reserve")));
        }
        Award result = new Award(user(row.apply("winner")), usd(row.apply("price")), 1, false);
        return new RecordedAuction(id, terms.build(), bids.getOrDefault(id, List.of()), result);
    }

    /** Returns each row as a function from a column's name to its value. No value in these files is quoted. */
    private static Stream<UnaryOperator<String>> rows(Path file) {
        try {
            List<List<String>> lines = Files.readAllLines(file).stream()
                    .map(line -> List.of(line.split(",", -1)))
                    .toList();
            return lines.stream()
                    .skip(1)
                    .map(values -> column -> values.get(lines.get(0).indexOf(column)));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
