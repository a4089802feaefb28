package dev.outcry.postgres;

import static dev.outcry.testkit.contract.Notation.sealed;
import static dev.outcry.testkit.contract.Races.atOnce;
import static dev.outcry.testkit.contract.Races.untilNotBusy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.BidResult;
import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.ContractBase;
import dev.outcry.testkit.contract.Lot;
import dev.outcry.testkit.contract.Saleroom;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

@EnabledForJreRange(min = JRE.JAVA_21)
class VirtualThreadsTest extends ContractBase {
    VirtualThreadsTest() {
        super(SqlStore.connecting(PostgresServer.POSTGRES), JdbcBidRepository::locks);
    }

    @Test
    void tenThousandCallersEachBidAndLookAtOnce(Saleroom room) {
        Lot lot = room.create(sealed("10"));

        List<String> callers = atOnce(10_000, i -> {
            assertThat(untilNotBusy(room.house(), lot.bid("bidder" + i + " 20")))
                    .isInstanceOf(BidResult.Accepted.class);
            assertThat(lot.view().bidCount()).isPositive();
            return Thread.currentThread().toString();
        });

        assertThat(callers).allMatch(thread -> thread.startsWith("VirtualThread"));
        assertThat(lot.detail().acceptedBids()).isEqualTo(10_000);
    }
}
