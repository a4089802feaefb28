package dev.outcry.spring;

import dev.outcry.events.Event;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
class Orders implements AuctionSubscriber {
    private final JdbcTemplate sql;

    Orders(JdbcTemplate sql) {
        this.sql = sql;
    }

    @Override
    public String name() {
        return "orders";
    }

    @Override
    @Transactional
    public void handle(Event event) {
        if (event instanceof Event.Sold sold && !hasOrder(sold)) {
            sql.update(
                    "INSERT INTO orders (auction_id, sale, buyer, cents) VALUES (?, ?, ?, ?)",
                    sold.auction().value(),
                    sold.sequence(),
                    sold.buyer().user().value(),
                    sold.total().minorUnits());
        }
    }

    private boolean hasOrder(Event.Sold sold) {
        String query = "SELECT 1 FROM orders WHERE auction_id = ? AND sale = ?";
        return !sql.queryForList(query, sold.auction().value(), sold.sequence()).isEmpty();
    }
}
