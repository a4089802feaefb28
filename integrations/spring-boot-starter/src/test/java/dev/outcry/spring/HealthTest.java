package dev.outcry.spring;

import static dev.outcry.spring.Application.LOT;
import static dev.outcry.spring.Application.TERMS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.outcry.house.AuctionHouse;
import dev.outcry.memory.InMemoryBidRepository;
import dev.outcry.spi.BidRepository;
import dev.outcry.testkit.SettableClock;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.springframework.context.ApplicationContext;
import org.springframework.expression.spel.standard.SpelExpressionParser;

class HealthTest {
    @Test
    void theStoreIsDownOnceItsTablesCannotBeRead() {
        try (Scratch database = new Scratch(Scratch.Server.POSTGRES);
                var context =
                        Application.on(database).with("outcry.migrate=true").start()) {
            assertThat(health(context, "status.code")).isEqualTo("UP");

            database.sql().execute("ALTER TABLE outcry_auctions RENAME TO moved");

            assertThat(health(context, "status.code")).isEqualTo("DOWN");
        }
    }

    @Test
    void anOverdueAuctionShowsAsLagAndTheStoreStaysUp() {
        SettableClock clock = SettableClock.at(Instant.parse("2030-01-01T00:00:00Z"));
        try (var context = Application.withoutDataSource()
                .with("outcry.closer=false")
                .with(BidRepository.class, InMemoryBidRepository.create(clock))
                .start()) {
            context.getBean(AuctionHouse.class).create(LOT, TERMS);
            assertThat(health(context, "details['closerLagMillis']")).isEqualTo(0L);

            clock.advance(Duration.ofDays(1).plusSeconds(7));

            assertThat(health(context, "details['closerLagMillis']")).isEqualTo(7_000L);
            assertThat(health(context, "status.code")).isEqualTo("UP");
        }
    }

    @Test
    void theIndicatorCanBeTurnedOff() {
        try (var context = Application.inMemory()
                .with("management.health.outcry.enabled=false")
                .start()) {
            assertThat(health(context, "status")).isNull();
        }
    }

    /** Asks by expression, since the endpoint's classes differ between the versions of Boot. */
    private static Object health(ApplicationContext context, String property) {
        return new SpelExpressionParser()
                .parseExpression("healthForPath('outcry')?." + property)
                .getValue(context.getBean("healthEndpoint"));
    }
}
