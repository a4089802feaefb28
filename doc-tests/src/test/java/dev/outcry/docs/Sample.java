package dev.outcry.docs;

import java.net.URI;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/**
 * One Java block of a page, as a source file whose lines have the page's numbers. A block holds statements, or classes
 * and methods. It may use the variables below, and import what is not imported here.
 */
final class Sample extends SimpleJavaFileObject {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^( *)```java *\n(.*?)^ *```");
    private static final Pattern IMPORT = Pattern.compile("(?m)^ *import .*?;");
    private static final Pattern MEMBER = Pattern.compile("(?m)^(@|public |protected |private |static )");
    private static final String IMPORTS = """
            dev.outcry.* dev.outcry.events.* dev.outcry.fraud.* dev.outcry.house.* dev.outcry.memory.* dev.outcry.rules.*
            dev.outcry.spi.* dev.outcry.jdbc.* dev.outcry.postgres.* dev.outcry.mysql.* dev.outcry.redis.*
            dev.outcry.micrometer.* dev.outcry.spring.* dev.outcry.testkit.* dev.outcry.testkit.contract.*
            java.net.InetAddress java.sql.Connection java.sql.PreparedStatement javax.sql.DataSource
            java.time.* java.util.* java.util.concurrent.*
            io.micrometer.core.instrument.MeterRegistry io.micrometer.core.instrument.simple.SimpleMeterRegistry
            org.redisson.Redisson org.redisson.api.RedissonClient org.redisson.config.Config
            org.springframework.context.annotation.Bean org.springframework.jdbc.core.JdbcTemplate
            org.springframework.scheduling.annotation.Scheduled org.springframework.stereotype.Service
            org.springframework.transaction.annotation.Transactional org.springframework.transaction.support.*
            """;
    private static final String VARIABLES = "AuctionHouse house; JdbcBidRepository repository; AuctionId lot;"
            + " UserId ann, bob, operator; String jdbcUrl, user, password; DataSource dataSource; RedissonClient redisson;";

    private final String page;
    private final int firstLine;
    private final String code;

    private Sample(String page, int firstLine, String code) {
        super(URI.create("sample:///" + page + "/" + firstLine), Kind.SOURCE);
        this.page = page;
        this.firstLine = firstLine;
        this.code = code;
    }

    static List<Sample> allIn(String page, String text) {
        return BLOCK.matcher(text)
                .results()
                .map(block -> new Sample(
                        page,
                        (int) text.substring(0, block.start(2)).lines().count() + 1,
                        block.group(2).indent(-block.group(1).length())))
                .toList();
    }

    String page() {
        return page;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        String imports = Stream.concat(
                        IMPORT.matcher(code).results().map(MatchResult::group),
                        Stream.of(IMPORTS.strip().split("\\s+")).map(name -> "import " + name + ";"))
                .collect(Collectors.joining());
        String body = "\n".repeat(firstLine - 1) + IMPORT.matcher(code).replaceAll("");
        String members = MEMBER.matcher(code).find() ? body : "void run() throws Exception {" + body + "}";
        return imports + "class " + page.replaceAll("\\W", "_") + firstLine + " {" + VARIABLES + members + "}";
    }
}
