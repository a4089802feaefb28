package dev.outcry.examples.marketplace;

import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Sale;
import dev.outcry.SaleId;
import dev.outcry.Terms;
import dev.outcry.house.AuctionHouse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Pairs the marketplace's products and sale notices with Outcry's auctions. */
@Component
class Catalogue {
    private final JdbcClient database;
    private final AuctionHouse house;

    Catalogue(JdbcClient database, AuctionHouse house) {
        this.database = database;
        this.house = house;
    }

    /**
     * Puts a product up for auction, and is safe to repeat. The two writes commit apart, so the product goes first: after
     * a crash between them nobody sees it or can bid on it, and a repeat finishes the job.
     */
    void list(Product product, Terms terms) {
        store(product);
        house.create(product.auction(), terms);
    }

    /** Puts up a whole sale in the same way. Its lots are created in one commit, so all of them appear or none. */
    void list(SaleNotice notice, List<Product> products, Sale sale) {
        products.forEach(this::store);
        insertOnce(database.sql("INSERT INTO shop_sales (id, title, description, listed_at) VALUES (?, ?, ?, ?)")
                .params(notice.id(), notice.title(), notice.description(), System.currentTimeMillis()));
        house.sales().create(sale);
    }

    Optional<SaleNotice> notice(SaleId id) {
        return database.sql("SELECT * FROM shop_sales WHERE id = ?")
                .param(id.value())
                .query(SaleNotice.class)
                .optional();
    }

    List<SaleNotice> latestNotices() {
        return database.sql("SELECT * FROM shop_sales ORDER BY listed_at DESC, id LIMIT 3")
                .query(SaleNotice.class)
                .list();
    }

    Optional<Lot> lot(AuctionId id) {
        return lots(house.view(id).stream().toList()).stream().findFirst();
    }

    /** Adds its product to each auction, in one query, and keeps their order. */
    List<Lot> lots(List<AuctionView> auctions) {
        if (auctions.isEmpty()) {
            return List.of();
        }
        Map<AuctionId, Product> products = database
                .sql("SELECT * FROM shop_products WHERE id IN (:ids)")
                .param(
                        "ids",
                        auctions.stream().map(auction -> auction.id().value()).toList())
                .query(Product.class)
                .list()
                .stream()
                .collect(Collectors.toMap(Product::auction, Function.identity()));
        return auctions.stream()
                .flatMap(auction ->
                        Stream.ofNullable(products.get(auction.id())).map(product -> new Lot(product, auction)))
                .toList();
    }

    private void store(Product product) {
        insertOnce(database.sql("""
                INSERT INTO shop_products (id, title, description, category, picture)
                VALUES (:id, :title, :description, :category, :picture)""").paramSource(product));
    }

    private static void insertOnce(JdbcClient.StatementSpec insert) {
        try {
            insert.update();
        } catch (DuplicateKeyException repeat) {
            // An earlier attempt got this far.
        }
    }
}
