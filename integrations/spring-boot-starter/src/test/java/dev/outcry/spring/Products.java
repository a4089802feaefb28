package dev.outcry.spring;

import dev.outcry.AuctionId;
import dev.outcry.Money;
import dev.outcry.Terms;
import dev.outcry.house.AuctionHouse;
import java.time.Duration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@Service
class Products {
    private final JdbcTemplate sql;
    private final AuctionHouse house;

    Products(JdbcTemplate sql, AuctionHouse house) {
        this.sql = sql;
        this.house = house;
    }

    @Transactional
    public void list(String id, long startCents) {
        sql.update("INSERT INTO products (id, start_cents, has_auction) VALUES (?, ?, FALSE)", id, startCents);
        Terms terms = terms(startCents); // bad terms roll the product back
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                if (status == STATUS_COMMITTED) {
                    house.create(AuctionId.of(id), terms);
                }
            }
        });
    }

    @Scheduled(fixedDelay = 10_000)
    public void createMissingAuctions() {
        for (var row : sql.queryForList("SELECT id, start_cents FROM products WHERE NOT has_auction")) {
            house.create(AuctionId.of((String) row.get("id")), terms((Long) row.get("start_cents")));
            sql.update("UPDATE products SET has_auction = TRUE WHERE id = ?", row.get("id"));
        }
    }

    private static Terms terms(long startCents) {
        return Terms.proxy(Money.ofMinor(startCents, "USD"))
                .runsFor(Duration.ofDays(7))
                .build();
    }
}
