package dev.outcry.spring;

import dev.outcry.spi.BidRepository;
import org.springframework.boot.actuate.autoconfigure.health.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Reports a {@link Checkup} through the health API of Boot 3. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass({HealthIndicator.class, ConditionalOnEnabledHealthIndicator.class})
final class Boot3Health {
    @Bean
    @ConditionalOnEnabledHealthIndicator("outcry")
    @ConditionalOnMissingBean(name = "outcryHealthIndicator")
    HealthIndicator outcryHealthIndicator(BidRepository repository) {
        return () -> {
            Checkup checkup = Checkup.of(repository);
            return Health.status(checkup.status())
                    .withDetails(checkup.details())
                    .build();
        };
    }
}
