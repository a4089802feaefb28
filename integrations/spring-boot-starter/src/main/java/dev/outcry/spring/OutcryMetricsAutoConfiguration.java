package dev.outcry.spring;

import dev.outcry.micrometer.MicrometerMetrics;
import dev.outcry.spi.HouseMetrics;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnSingleCandidate;
import org.springframework.context.annotation.Bean;

/** Reports the house's measurements to the application's meter registry, if it has one. */
@AutoConfiguration(
        afterName = {
            "org.springframework.boot.actuate.autoconfigure.metrics.CompositeMeterRegistryAutoConfiguration",
            "org.springframework.boot.micrometer.metrics.autoconfigure.CompositeMeterRegistryAutoConfiguration"
        })
@ConditionalOnClass(MeterRegistry.class)
@ConditionalOnSingleCandidate(MeterRegistry.class)
public final class OutcryMetricsAutoConfiguration {
    OutcryMetricsAutoConfiguration() {}

    @Bean
    @ConditionalOnMissingBean
    HouseMetrics outcryMetrics(MeterRegistry registry) {
        return MicrometerMetrics.create(registry);
    }
}
