package dev.outcry.spring;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** A Boot application with every auto-configuration that is on the class path, started as a host would start it. */
final class Application {
    static final AuctionId LOT = AuctionId.of("lot");
    static final UserId OPERATOR = UserId.of("operator");
    static final Terms TERMS =
            Terms.standard(Money.of("10", "USD")).runsFor(Duration.ofDays(1)).build();

    private final SpringApplicationBuilder builder =
            new SpringApplicationBuilder(Root.class).registerShutdownHook(false);
    private final List<String> arguments = new ArrayList<>();

    static Application withoutDataSource() {
        return new Application()
                .with("spring.autoconfigure.exclude="
                        + "org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration,"
                        + "org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration");
    }

    static Application inMemory() {
        return withoutDataSource().with("outcry.store=memory");
    }

    static Application on(Scratch database) {
        return new Application()
                .with("spring.datasource.url=" + database.url(), "outcry.table-prefix=" + database.prefix());
    }

    static BidResult bid(AuctionHouse house, AuctionId lot, String bidder) {
        return house.place(Bid.of(lot, UserId.of(bidder), Money.of("20", "USD"), RequestId.of("request")));
    }

    Application with(String... properties) {
        for (String property : properties) {
            arguments.add("--" + property);
        }
        return this;
    }

    Application with(Class<?>... beans) {
        builder.sources(beans);
        return this;
    }

    <T> Application with(Class<T> type, T bean) {
        builder.initializers(
                context -> ((GenericApplicationContext) context).registerBean(type.getName(), type, () -> bean));
        return this;
    }

    ConfigurableApplicationContext start() {
        return builder.run(arguments.toArray(String[]::new));
    }

    @EnableAutoConfiguration
    static class Root {}
}
