package dev.outcry.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Draws the headline ratios as bars. Each load has its own scale, which its bars and its target share. */
final class Chart {
    private static final int WIDTH = 760;
    private static final int LEFT = 112;
    private static final int LONGEST = 570;
    private static final int ROW = 20;

    private Chart() {}

    /** How many times better than the best recipe Outcry did, and how many it must. */
    record Bar(String load, Store store, double gain, double target) {}

    static String svg(List<Bar> bars) {
        Map<String, List<Bar>> loads = bars.stream()
                .filter(bar -> Double.isFinite(bar.gain()))
                .collect(Collectors.groupingBy(Bar::load, LinkedHashMap::new, Collectors.toList()));
        StringBuilder body = new StringBuilder();
        int top = 88;
        for (List<Bar> group : loads.values()) {
            body.append(draw(group, top));
            top += group.size() * ROW + 40;
        }
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img"
                     font-family="-apple-system, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="12" fill="#1f2328">
                <title>Outcry against the best hand-written recipe</title>
                <rect width="100%%" height="100%%" rx="8" fill="#ffffff" stroke="#d1d9e0"/>
                <text x="24" y="34" font-size="18" font-weight="600">Times better than the best hand-written recipe</text>
                <text x="24" y="54" fill="#59636e">Same run, same durability. Each load has its own scale, and the dashed line is its target.</text>
                %3$s</svg>
                """, WIDTH, top - 8, body);
    }

    private static String draw(List<Bar> group, int top) {
        double target = group.get(0).target();
        double unit = LONGEST
                / Math.max(target, group.stream().mapToDouble(Bar::gain).max().orElseThrow());
        StringBuilder shapes = new StringBuilder(
                String.format(Locale.ROOT, """
                <text x="24" y="%d" font-size="13" font-weight="600">%s</text>
                <text x="%d" y="%1$d" text-anchor="end" fill="#59636e">target %s</text>
                """, top, group.get(0).load(), WIDTH - 24, Figures.times(target)));
        int y = top + 9;
        for (Bar bar : group) {
            shapes.append(String.format(
                    Locale.ROOT,
                    """
                    <text x="%d" y="%d" text-anchor="end" fill="#59636e">%s</text>
                    <rect x="%d" y="%d" width="%.1f" height="15" rx="3" fill="%s"/>
                    <text x="%d" y="%2$d" text-anchor="end" font-weight="600">%s</text>
                    """,
                    LEFT - 8,
                    y + 12,
                    bar.store(),
                    LEFT,
                    y,
                    bar.gain() * unit,
                    colour(bar.store()),
                    WIDTH - 24,
                    Figures.times(bar.gain())));
            y += ROW;
        }
        return shapes + String.format(Locale.ROOT, """
                <path d="M%.1f %dV%d" stroke="#1f2328" stroke-dasharray="3 2"/>
                """, LEFT + target * unit, top + 6, y - 2);
    }

    private static String colour(Store store) {
        return switch (store.kind()) {
            case POSTGRES -> "#4c86c6";
            case MYSQL -> "#f0a03c";
            case MARIADB -> "#4fb39a";
            case MEMORY -> "#9a8cc8";
        };
    }
}
