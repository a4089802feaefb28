package dev.outcry.postgres;

import dev.outcry.jdbc.JdbcBidRepository;
import dev.outcry.jdbc.JdbcOptions;
import dev.outcry.jdbc.contract.Server;
import java.util.List;
import javax.sql.DataSource;

/** The server that the environment names. */
public enum PostgresServer implements Server {
    POSTGRES;

    @Override
    public String url() {
        return Server.urlFrom("OUTCRY_POSTGRES_URL", "PostgreSQL");
    }

    @Override
    public JdbcBidRepository connect(JdbcOptions options) {
        return PostgresBidRepository.connect(url(), null, null, options);
    }

    @Override
    public JdbcBidRepository create(DataSource pool, JdbcOptions options) {
        return PostgresBidRepository.create(pool, options);
    }

    @Override
    public String awkwardSettings() {
        return "SET TIME ZONE 'Asia/Kathmandu'";
    }

    @Override
    public String idType() {
        return "text";
    }

    @Override
    public List<String> rowsRead(String prefix) {
        return List.of(
                "SELECT pg_stat_force_next_flush(), 0",
                "SELECT relname, pg_stat_get_tuples_returned(oid) FROM pg_class WHERE starts_with(relname, '" + prefix
                        + "')");
    }

    @Override
    public String sessionState() {
        return """
                SELECT string_agg(name || '=' || setting, ' ' ORDER BY name)
                    || (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid())
                FROM pg_settings
                """;
    }
}
