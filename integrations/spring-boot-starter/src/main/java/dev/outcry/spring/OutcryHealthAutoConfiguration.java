package dev.outcry.spring;

import dev.outcry.spi.BidRepository;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnSingleCandidate;
import org.springframework.context.annotation.Import;

/** Adds the health indicator {@code outcry}, through whichever health API the application's Boot has. */
@AutoConfiguration(after = OutcryAutoConfiguration.class)
@ConditionalOnSingleCandidate(BidRepository.class)
@Import({Boot3Health.class, Boot4Health.class})
public final class OutcryHealthAutoConfiguration {
    OutcryHealthAutoConfiguration() {}
}
