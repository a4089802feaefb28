package dev.outcry.spring;

import dev.outcry.house.AuctionHouse;
import dev.outcry.house.BidGuard;
import dev.outcry.house.HouseBuilder;
import dev.outcry.spi.BidRepository;
import dev.outcry.spi.HouseMetrics;
import dev.outcry.spi.LockProvider;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Provides an {@link AuctionHouse} and its {@link BidRepository}, and runs the application's {@link AuctionSubscriber}s.
 * An application may bring its own repository, or its own house on a repository of its own.
 */
@AutoConfiguration
@EnableConfigurationProperties(OutcryProperties.class)
public final class OutcryAutoConfiguration {
    OutcryAutoConfiguration() {}

    @Bean
    @ConditionalOnMissingBean
    @DependsOnDatabaseInitialization
    AuctionHouse auctionHouse(
            BidRepository repository,
            OutcryProperties properties,
            ObjectProvider<LockProvider> locks,
            ObjectProvider<HouseMetrics> metrics,
            ObjectProvider<BidGuard> guards,
            ObjectProvider<HouseCustomizer> customizers) {
        HouseBuilder house = AuctionHouse.builder(repository).guard(new GuardBeans(guards));
        properties.applyTo(house);
        locks.ifAvailable(house::locks);
        metrics.ifAvailable(house::metrics);
        customizers.orderedStream().forEach(customizer -> customizer.customize(house));
        return house.build();
    }

    @Bean
    SubscriberBeans outcrySubscribers(
            AuctionHouse house, List<AuctionSubscriber> subscribers, OutcryProperties properties) {
        return new SubscriberBeans(house.events(), subscribers, properties.patience());
    }

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnMissingBean({BidRepository.class, AuctionHouse.class})
    static class StoreConfiguration {
        @Bean
        @DependsOnDatabaseInitialization
        OpenStore outcryStore(OutcryProperties properties, ObjectProvider<DataSource> dataSource) {
            return OpenStore.open(properties, dataSource::getIfAvailable);
        }

        @Bean(destroyMethod = "")
        BidRepository bidRepository(OpenStore store) {
            return store.repository();
        }
    }
}
