package dev.outcry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 1_000})
    void aPageHoldsOneToAThousandRows(int size) {
        assertThat(Paging.after("cursor", size)).isEqualTo(new Paging(size, Optional.of("cursor")));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1_001})
    void anyOtherSizeIsRefused(int size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Paging.first(size))
                .withMessage("page size must be from 1 to 1,000");
    }

    @Test
    void aLaterPageNeedsItsCursor() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Paging.after(null, 10))
                .withMessage("cursor is required");
    }
}
