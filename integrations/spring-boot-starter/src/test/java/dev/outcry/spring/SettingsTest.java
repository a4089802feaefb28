package dev.outcry.spring;

import static dev.outcry.spring.Application.LOT;
import static dev.outcry.spring.Application.TERMS;
import static dev.outcry.spring.Application.bid;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;
import static org.awaitility.Awaitility.await;

import dev.outcry.house.AuctionHouse;
import dev.outcry.house.Fraud;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.UrlResource;

class SettingsTest {
    private static final Pattern DESCRIBED_PROPERTY =
            Pattern.compile("\"name\": \"(outcry\\.[^\"]+)\",\\s*\"type\": \"[^\"]+\",\\s*\"description\"");

    @Test
    void bidsReachBootsMeterRegistry() {
        try (var context = Application.inMemory().start()) {
            AuctionHouse house = context.getBean(AuctionHouse.class);
            house.create(LOT, TERMS);
            bid(house, LOT, "ann");

            MeterRegistry registry = context.getBean(MeterRegistry.class);
            await().untilAsserted(() -> assertThat(registry.find("outcry.bids")
                            .tag("result", "accepted")
                            .timer())
                    .isNotNull());
        }
    }

    @Test
    void fraudScoringRunsWhenAskedForAndItsSecretIsNeverPrinted() {
        try (var context = Application.inMemory()
                .with("outcry.fraud.enabled=true", "outcry.fraud.secret=hush-hush-hush-hush")
                .start()) {
            assertThat(context.getBean(AuctionHouse.class).events().subscribers())
                    .containsExactly(Fraud.SUBSCRIBER);
            assertThat(context.getBean(OutcryProperties.class).toString()).doesNotContain("hush");
        }
    }

    @Test
    void aShortFraudSecretFailsTheStart() {
        assertThatException()
                .isThrownBy(Application.inMemory().with("outcry.fraud.enabled=true", "outcry.fraud.secret=hush")::start)
                .withMessageContaining("16 bytes");
    }

    @Test
    void everyPropertyHasMetadataAndIsInTheManual() throws IOException {
        StringBuilder metadata = new StringBuilder();
        for (URL file : Collections.list(
                getClass().getClassLoader().getResources("META-INF/spring-configuration-metadata.json"))) {
            metadata.append(new UrlResource(file).getContentAsString(UTF_8));
        }
        List<String> properties = DESCRIBED_PROPERTY
                .matcher(metadata)
                .results()
                .map(match -> "`" + match.group(1) + "`")
                .toList();

        assertThat(properties).contains("`outcry.store`", "`outcry.datasource.url`", "`outcry.fraud.pace`");
        assertThat(Files.readString(Path.of("../../docs/spring-boot.md"))).contains(properties);
    }
}
