package dev.outcry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class IdsTest {
    private static final String GAVEL = Character.toString(0x1F528);

    static Stream<Arguments> kinds() {
        return Stream.of(
                kind("auction id", AuctionId::of),
                kind("user id", UserId::of),
                kind("request id", RequestId::of),
                kind("payment reference", PaymentReference::of));
    }

    private static Arguments kind(String field, Function<String, Object> id) {
        return Arguments.of(field, id);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void anIdIsOneTo255BytesOfUtf8(String field, Function<String, Object> id) {
        for (String longest :
                List.of("x".repeat(255), "é".repeat(127) + "x", "€".repeat(85), GAVEL.repeat(63) + "xxx")) {
            assertThat(id.apply(longest)).isEqualTo(id.apply(longest));
            assertRefused(id, longest + "x", field + " must be 1 to 255 bytes of UTF-8");
        }
        assertRefused(id, "", field + " must be 1 to 255 bytes of UTF-8");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void anIdHoldsNothingThatADatabaseWouldMangle(String field, Function<String, Object> id) {
        assertRefused(id, null, field + " is required");
        assertRefused(id, "a\0b", field + " must not contain NUL");
        assertRefused(id, GAVEL.substring(0, 1), field + " must not contain a lone surrogate");
        assertRefused(id, GAVEL.substring(1) + "x", field + " must not contain a lone surrogate");
    }

    @Test
    void caseAccentsAndTrailingSpacesMakeDifferentIds() {
        assertThat(Stream.of("rene", "Rene", "rené", "rene\u0301", "rene ").map(UserId::of))
                .doesNotHaveDuplicates();
    }

    @Test
    void auctionIdsSortAsTheirUtf8Bytes() {
        List<String> inByteOrder = List.of("B", "a", "a ", "é", "\uFFFD", GAVEL, Character.toString(0x1F529));
        List<AuctionId> ids =
                new ArrayList<>(inByteOrder.stream().map(AuctionId::of).toList());
        Collections.reverse(ids);

        assertThat(ids.stream().sorted().map(AuctionId::value)).containsExactlyElementsOf(inByteOrder);
    }

    @Test
    void anIdCannotBreakALogLine() {
        assertThat(AuctionId.of("a\r\nb")).hasToString("a\\u000d\\u000ab");
    }

    private static void assertRefused(Function<String, Object> id, String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThat(id.apply(text)).isNotNull())
                .withMessage(message);
    }
}
