package dev.outcry.spring;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.mysql.MySqlBidRepository;
import dev.outcry.postgres.PostgresBidRepository;
import java.util.Locale;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The databases that have a store. */
enum Vendor {
    POSTGRES,
    MYSQL;

    static Optional<Vendor> ofUrl(@Nullable String url) {
        String[] parts = url == null ? new String[0] : url.split(":", 3);
        return parts.length == 3 ? named(parts[1]) : Optional.empty();
    }

    /** Takes a product's name, which for these is also its URL scheme. */
    static Optional<Vendor> named(String product) {
        return switch (product.toLowerCase(Locale.ROOT)) {
            case "postgresql" -> Optional.of(POSTGRES);
            case "mysql", "mariadb" -> Optional.of(MYSQL);
            default -> Optional.empty();
        };
    }

    JdbcBidRepository connect(String url, @Nullable String user, @Nullable String password, JdbcOptions options) {
        return switch (this) {
            case POSTGRES -> PostgresBidRepository.connect(url, user, password, options);
            case MYSQL -> MySqlBidRepository.connect(url, user, password, options);
        };
    }

    JdbcBidRepository create(DataSource pool, JdbcOptions options) {
        return switch (this) {
            case POSTGRES -> PostgresBidRepository.create(pool, options);
            case MYSQL -> MySqlBidRepository.create(pool, options);
        };
    }
}
