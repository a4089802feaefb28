package dev.outcry.examples.marketplace;

import dev.outcry.fraud.Signal;
import dev.outcry.fraud.Weights;
import dev.outcry.house.FraudOptions;
import dev.outcry.spring.HouseCustomizer;
import java.nio.charset.StandardCharsets;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The application. The starter provides the {@code AuctionHouse}, from {@code application.properties}. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableScheduling
public class Marketplace {
    public static void main(String[] args) {
        var site = SpringApplication.run(Marketplace.class, args).getEnvironment();
        System.out.println("The marketplace is open at http://127.0.0.1:" + site.getProperty("local.server.port"));
    }

    /** Visitors all come from loopback and one seller lists everything, so two signals are off and the bar is lower. */
    @Bean
    HouseCustomizer fraudScoring(@Value("${marketplace.fraud-secret}") String secret) {
        Weights weights = Weights.defaults()
                .with(Signal.RIVAL_NETWORK, 0)
                .with(Signal.ONE_SELLER, 0)
                .flaggingAt(40);
        return house -> house.fraud(FraudOptions.defaults()
                .withSecret(secret.getBytes(StandardCharsets.UTF_8))
                .withWeights(weights));
    }
}
