package dev.outcry.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JdbcOptionsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Shop_",
                "1shop_",
                "shop-",
                "shop.",
                "shop ",
                "shop_\n",
                "shöp_",
                "a;b",
                "a234567890123456789012345678901"
            })
    void aPrefixThatIsNoPlainNameIsRefused(String prefix) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JdbcOptions.defaults().withTablePrefix(prefix))
                .withMessageContaining("tablePrefix");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "shop_2_", "a23456789012345678901234567890"})
    void aPlainPrefixIsKept(String prefix) {
        assertThat(JdbcOptions.defaults().withTablePrefix(prefix).tablePrefix()).isEqualTo(prefix);
    }
}
