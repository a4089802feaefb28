package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.outcry.AuctionId;
import dev.outcry.Award;
import dev.outcry.Paging;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.Mishap;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class BiddingOverHttpTest {
    @Test
    void fiftySealedBidsEachSentTwiceAtOnceAreEachStoredOnce() {
        AuctionId lot = Site.list(Site.terms(Terms::sealed));

        List<Reply> replies = sendFiftyBidsTwice(lot);

        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(50);
        assertStoredOnceAndWonByTheBest(lot, replies);
    }

    @Test
    void ofFiftyRivalMaximumsEachSentTwiceAtOnceJustTheAcceptedAreStored() {
        AuctionId lot = Site.list(Site.terms(Terms::proxy));

        List<Reply> replies = sendFiftyBidsTwice(lot);

        assertThat(replies)
                .filteredOn(reply -> reply.status() > 201)
                .allMatch(reply -> reply.text("/reason").equals("TOO_LOW"));
        assertStoredOnceAndWonByTheBest(lot, replies);
        assertThat(Site.HOUSE.view(lot).orElseThrow().price()).contains(Site.usd("491"));
    }

    @Test
    void eachKindOfRefusalHasItsStatus() {
        AuctionId lot = Site.list(Site.terms(Terms::standard).seller(UserId.of("demo-seller")));
        Site.send(lot, "demo-otter", "20", "first").join();

        Reply low = Site.bid(lot, "demo-badger", "20");
        assertThat(low.status()).isEqualTo(409);
        assertThat(low.text("/nextValid/amount")).isEqualTo("21.00");
        assertThat(Site.send(lot, "demo-otter", "30", "first").join().status()).isEqualTo(422);
        assertThat(Site.bid(lot, "demo-seller", "30").status()).isEqualTo(403);
        assertThat(Site.bid(lot, "No such handle", "30").status()).isEqualTo(401);
        assertThat(Site.bid(AuctionId.of("nothing"), "demo-badger", "30").status())
                .isEqualTo(404);
        assertThat(Site.bid(lot, "demo-badger", "30.001").status()).isEqualTo(400);
    }

    @Test
    void aBidWithoutAKeyIsABadRequest() {
        AuctionId lot = Site.list(Site.terms(Terms::standard));

        Reply reply =
                Site.call("demo-otter", "POST", "lots/" + lot + "/bids", Map.of("amount", "20", "currency", "USD"));

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.text("/detail")).contains("Idempotency-Key");
    }

    @ParameterizedTest
    @CsvSource({"BUSY, 201", "UNKNOWN_AND_NOT_STORED, 201", "UNKNOWN_BUT_STORED, 200"})
    void afterA503TheSameRequestSettlesTheBid(Mishap mishap, int status) {
        AuctionId lot = Site.list(Site.terms(Terms::standard));
        Site.MISHAPS.add(mishap);

        assertThat(Site.send(lot, "demo-otter", "20", "key").join().status()).isEqualTo(503);
        assertThat(Site.send(lot, "demo-otter", "20", "key").join().status()).isEqualTo(status);
    }

    @Test
    void aStreamResumesAfterTheLastEventThatItsClientSaw() throws Exception {
        AuctionId lot = Site.list(Site.terms(Terms::standard));
        String seen = Site.bid(lot, "demo-otter", "20").text("/view/auction/sequence");
        Site.bid(lot, "demo-badger", "30");

        HttpRequest resume = HttpRequest.newBuilder(URI.create(Site.url("/api/lots/" + lot + "/events?after=0")))
                .header("Last-Event-ID", seen)
                .build();
        try (Stream<String> lines =
                Reply.CLIENT.send(resume, HttpResponse.BodyHandlers.ofLines()).body()) {
            assertThat(lines.filter(line -> line.startsWith("data:"))
                            .findFirst()
                            .orElseThrow())
                    .contains("BID_PLACED", "30.00")
                    .doesNotContain("demo-");
        }
    }

    /** Bidder n bids n times ten dollars. */
    private static List<Reply> sendFiftyBidsTwice(AuctionId lot) {
        List<CompletableFuture<Reply>> inFlight = IntStream.range(0, 100)
                .map(copy -> copy / 2 + 1)
                .mapToObj(n -> Site.send(lot, "bidder-" + n, n + "0", "key-" + n))
                .toList();
        return inFlight.stream().map(CompletableFuture::join).toList();
    }

    private static void assertStoredOnceAndWonByTheBest(AuctionId lot, List<Reply> replies) {
        List<JsonNode> receipts = receipts(replies, 201);
        assertThat(receipts(replies, 200)).containsExactlyInAnyOrderElementsOf(receipts);
        assertThat(Site.HOUSE.admin().timeline(lot, Paging.first(1_000)).items())
                .filteredOn(entry -> entry.kind().isBid())
                .extracting(entry -> entry.request().orElseThrow().value())
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(receipts.stream()
                        .map(receipt -> receipt.get("request").asText())
                        .toList());

        Site.HOUSE.admin().endNow(lot, DemoSignIn.OPERATOR, "all bids are in").orThrow();
        assertThat(Site.HOUSE.admin().inspect(lot).orElseThrow().awards())
                .extracting(Award::winner)
                .containsExactly(UserId.of("bidder-50"));
    }

    private static List<JsonNode> receipts(List<Reply> replies, int status) {
        return replies.stream()
                .filter(reply -> reply.status() == status)
                .map(reply -> reply.json().get("receipt"))
                .toList();
    }
}
