package dev.outcry.examples.marketplace;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.outcry.AuctionId;
import dev.outcry.Terms;
import dev.outcry.house.Admin;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SalesOverHttpTest {
    private final Estate estate = Site.listEstate();
    private final Instant start = Site.CLOCK.instant();
    private final AuctionId left = estate.products().get(1).auction();
    private final AuctionId right = estate.products().get(2).auction();

    @Test
    void aLateBidExtendsALinkedPairWhichKeepsItsPlaceInTheCatalogue() {
        assertThat(secondsToEachEnd()).containsExactly(300L, 360L, 360L, 420L, 480L);

        Site.CLOCK.advance(Duration.ofSeconds(355));
        Site.HOUSE.runDue();
        Site.bid(left, "demo-otter", "50");

        assertThat(secondsToEachEnd()).containsExactly(300L, 385L, 385L, 420L, 480L);
        assertThat(sale().get("lots").findValuesAsText("picture"))
                .containsExactly("lamp", "candle-left", "candle-right", "print", "bicycle");
    }

    @Test
    void aLotNamesItsTwinOnlyWhileTheyAreLinked() {
        assertThat(linkedTo(left)).containsExactly("candle-right");

        Site.act(right, "cancel", "nobody");
        assertThat(linkedTo(left)).isEmpty();

        Site.act(right, "relist", "nobody");
        assertThat(linkedTo(left)).isEmpty();
        assertThat(linkedTo(right)).isEmpty();
    }

    @Test
    void theOperatorPausesResumesAndMovesEveryLot() {
        assertThat(act("operator", "pause").json()).isEmpty();
        assertThat(sale().findValuesAsText("status")).containsOnly("PAUSED");

        Site.CLOCK.advance(Duration.ofSeconds(10));
        act("operator", "resume");
        assertThat(secondsToEachEnd()).containsExactly(310L, 370L, 370L, 430L, 490L);

        act("operator", "move-end", start.plusSeconds(1000));
        assertThat(secondsToEachEnd()).containsExactly(1000L, 1060L, 1060L, 1120L, 1180L);
    }

    @Test
    void aLotThatRefusesASalesPauseIsListedAndTheOthersArePaused() {
        AuctionId lamp = estate.products().get(0).auction();
        Admin admin = Site.HOUSE.admin();
        Terms later = admin.inspect(lamp).orElseThrow().terms().toBuilder()
                .startsAt(start.plusSeconds(60))
                .build();
        admin.revise(lamp, later, DemoSignIn.OPERATOR, "not unpacked yet").orThrow();

        Reply reply = act("operator", "pause");

        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.json().findValuesAsText("lot")).containsExactly(lamp.value());
        assertThat(reply.text("/0/reason")).isEqualTo("NOT_STARTED");
        assertThat(sale().findValuesAsText("status"))
                .containsExactly("SCHEDULED", "PAUSED", "PAUSED", "PAUSED", "PAUSED");
    }

    @Test
    void aMoveIntoThePastIsRefusedAndMovesNoLot() {
        List<Long> before = secondsToEachEnd();

        Reply reply = act("operator", "move-end", start.minusSeconds(30));

        assertThat(reply.text("/reason")).isEqualTo("END_TOO_EARLY");
        assertThat(secondsToEachEnd()).isEqualTo(before);
    }

    @Test
    void aVisitorMayNotActOnASaleAndAnUnknownOneIsNotFound() {
        assertThat(act("demo-otter", "pause").status()).isEqualTo(403);
        assertThat(Site.get("demo-otter", "sales/nothing").status()).isEqualTo(404);
        assertThat(Site.call("operator", "POST", "operator/sales/nothing/pause", Map.of("why", "a test"))
                        .status())
                .isEqualTo(404);
    }

    private JsonNode sale() {
        return Site.get("demo-otter", "sales/" + estate.notice().id()).json();
    }

    private List<Long> secondsToEachEnd() {
        return sale().findValuesAsText("endsAt").stream()
                .map(end -> Duration.between(start, Instant.parse(end)).toSeconds())
                .toList();
    }

    private static List<String> linkedTo(AuctionId lot) {
        return Site.get("demo-otter", "lots/" + lot).json().get("linked").findValuesAsText("picture");
    }

    private Reply act(String user, String action) {
        return act(user, action, start);
    }

    private Reply act(String user, String action, Instant end) {
        return Site.call(
                user,
                "POST",
                "operator/sales/" + estate.notice().id() + "/" + action,
                Map.of("why", "a test", "end", end.toString()));
    }
}
