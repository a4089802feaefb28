package dev.outcry.examples.marketplace;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.outcry.AuctionId;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.SaleId;
import dev.outcry.UserId;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Writes ids as plain strings, and amounts as decimal strings, which JavaScript does not round. */
@Configuration(proxyBeanMethods = false)
class JsonForms {
    @Bean
    SimpleModule outcryValues() {
        return new SimpleModule("outcry")
                .addSerializer(AuctionId.class, writing(AuctionId::value))
                .addSerializer(SaleId.class, writing(SaleId::value))
                .addSerializer(UserId.class, writing(UserId::value))
                .addSerializer(RequestId.class, writing(RequestId::value))
                .addSerializer(
                        Money.class,
                        writing(money ->
                                Map.of("amount", money.toDecimal().toPlainString(), "currency", money.currency())));
    }

    private static <T> JsonSerializer<T> writing(Function<T, Object> form) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializerProvider provider) throws IOException {
                provider.defaultSerializeValue(form.apply(value), json);
            }
        };
    }
}
