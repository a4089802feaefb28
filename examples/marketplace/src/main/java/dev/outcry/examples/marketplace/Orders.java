package dev.outcry.examples.marketplace;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.outcry.Money;
import dev.outcry.UserId;
import dev.outcry.events.Event;
import dev.outcry.events.Party;
import dev.outcry.spring.AuctionSubscriber;
import java.util.List;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Makes one order for each award: a lot of several units has one for each winner, and a clock one for each taker and
 * price. Events come at least once, so each statement is harmless when it is repeated.
 */
@Component
class Orders implements AuctionSubscriber {
    private final JdbcClient database;

    Orders(JdbcClient database) {
        this.database = database;
    }

    @Override
    public String name() {
        return "orders";
    }

    @Override
    public void handle(Event event) {
        if (event instanceof Event.Sold sold) {
            open(sold);
        } else if (event instanceof Event.SaleSettled settled) {
            finish(settled, settled.buyer(), State.PAID);
        } else if (event instanceof Event.SaleVoided voided) {
            finish(voided, voided.buyer(), State.VOID);
        }
    }

    List<Order> latest() {
        return read(database.sql("SELECT * FROM shop_orders ORDER BY sold_at DESC, sale DESC LIMIT 50"));
    }

    List<Order> latestOf(UserId winner) {
        return read(database.sql("SELECT * FROM shop_orders WHERE winner = ? ORDER BY sold_at DESC, sale DESC LIMIT 50")
                .param(winner.value()));
    }

    private void open(Event.Sold sold) {
        try {
            database.sql("""
                    INSERT INTO shop_orders (lot, sale, winner, units, price, currency, state, sold_at)
                    VALUES (?, ?, ?, ?, ?, ?, 'DUE', ?)""")
                    .params(
                            sold.auction().value(),
                            sold.sequence(),
                            sold.buyer().user().value(),
                            sold.units(),
                            sold.price().minorUnits(),
                            sold.price().currency().getCurrencyCode(),
                            sold.at().toEpochMilli())
                    .update();
        } catch (DuplicateKeyException repeat) {
            // This sale has its order.
        }
    }

    /**
     * A winner's awards in a lot are settled or voided together. This looks only at earlier ones, or a repeated event
     * could void the sale that came after it.
     */
    private void finish(Event event, Party winner, State state) {
        database.sql("UPDATE shop_orders SET state = ? WHERE lot = ? AND winner = ? AND sale < ? AND state = 'DUE'")
                .params(state.name(), event.auction().value(), winner.user().value(), event.sequence())
                .update();
    }

    private static List<Order> read(JdbcClient.StatementSpec query) {
        return query.query((row, number) -> new Order(
                        row.getString("lot"),
                        row.getLong("sale"),
                        row.getString("winner"),
                        row.getInt("units"),
                        Money.ofMinor(row.getLong("price"), row.getString("currency")),
                        State.valueOf(row.getString("state"))))
                .list();
    }

    /** @param price of each unit */
    record Order(String lot, long sale, String winner, int units, Money price, State state) {
        @JsonProperty
        Money total() {
            return new Money(price.minorUnits() * units, price.currency());
        }
    }

    enum State {
        DUE,
        PAID,
        VOID
    }
}
