package dev.outcry.mysql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LiteralsTest {
    @Test
    void noCharacterCanEndALiteralOrEscapeFromIt() {
        for (char c = 0; c < Character.MIN_SURROGATE; c++) {
            assertThat(literal("a" + c)).matches("'[\\w %*+,.:=-]+'|x'(\\p{XDigit}{2})+'");
        }
    }

    @Test
    void textThatIsNotPlainBecomesTheHexOfItsUtf8() {
        assertThat(literal("lot-7")).isEqualTo("'lot-7'");
        assertThat(literal("é'\\")).isEqualTo("x'c3a9275c'");
        assertThat(literal("")).isEqualTo("x''");
    }

    private static String literal(String text) {
        StringBuilder sql = new StringBuilder();
        Literals.append(sql, text);
        return sql.toString();
    }
}
