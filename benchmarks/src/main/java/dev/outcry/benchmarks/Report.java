package dev.outcry.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Collects a run's figures, and prints them as Markdown. Rows that share their first cell stay together. */
final class Report {
    private final List<String> setting = new ArrayList<>();
    private final Map<Table, Map<String, List<List<?>>>> tables = new LinkedHashMap<>();
    private final List<Chart.Bar> bars = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    record Table(String title, String method, List<String> columns) {}

    Report(Options options) {
        setting.add("Java %s on %s %s, %d cores"
                .formatted(
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors()));
        setting.add("%s of JIT warm-up for each store; each run warms up for %s and is measured for %s; pool sizes %s"
                .formatted(
                        Figures.time((double) options.jit().toNanos()),
                        Figures.time((double) options.measure().warmUp().toNanos()),
                        Figures.time((double) options.measure().measured().toNanos()),
                        options.pools()));
    }

    /** Notes the server's version and durability, which both sides share. */
    void describe(Store store) {
        if (store.isSql()) {
            String durability = store.isPostgres()
                    ? "SELECT concat('fsync=', current_setting('fsync'), ', synchronous_commit=', current_setting('synchronous_commit'))"
                    : "SELECT concat('innodb_flush_log_at_trx_commit=', @@innodb_flush_log_at_trx_commit, ', log_bin=', @@log_bin + 0, ', sync_binlog=', @@sync_binlog)";
            setting.add(store.withConnection(connection -> store + " "
                    + connection.getMetaData().getDatabaseProductVersion() + ": "
                    + Sql.list(connection, durability, row -> row.getString(1)).get(0)));
        }
    }

    void add(Table table, Object... cells) {
        Expect.equal("cells", table.columns().size(), cells.length);
        System.err.println("  " + line(List.of(cells)));
        rows(table, cells[0].toString()).add(List.of(cells));
    }

    /** Fills one cell of the only row that has this first cell. */
    void set(Table table, String first, String column, String cell) {
        System.err.println("  " + first + ": " + cell);
        List<List<?>> rows = rows(table, first);
        List<Object> row = new ArrayList<>(
                rows.isEmpty() ? Collections.nCopies(table.columns().size(), "") : rows.remove(0));
        row.set(0, first);
        row.set(table.columns().indexOf(column), cell);
        rows.add(row);
    }

    void chart(Chart.Bar bar) {
        bars.add(bar);
    }

    List<Chart.Bar> bars() {
        return List.copyOf(bars);
    }

    void failed(String what) {
        failures.add(what);
    }

    boolean hasFailures() {
        return !failures.isEmpty();
    }

    String markdown() {
        List<String> lines = new ArrayList<>();
        setting.forEach(fact -> lines.add("- " + fact));
        tables.forEach((table, groups) -> {
            lines.add("\n## " + table.title() + "\n\n" + table.method() + "\n");
            lines.add(line(table.columns()));
            lines.add("|---".repeat(table.columns().size()) + "|");
            groups.values().forEach(rows -> rows.forEach(row -> lines.add(line(row))));
        });
        if (hasFailures()) {
            lines.add("\n## Failed\n");
            failures.forEach(failure -> lines.add("- " + failure));
        }
        return String.join("\n", lines);
    }

    private List<List<?>> rows(Table table, String first) {
        return tables.computeIfAbsent(table, key -> new LinkedHashMap<>())
                .computeIfAbsent(first, key -> new ArrayList<>());
    }

    private static String line(List<?> cells) {
        return cells.stream().map(Object::toString).collect(Collectors.joining(" | ", "| ", " |"));
    }
}
