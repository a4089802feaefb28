package dev.outcry.testkit.contract;

import dev.outcry.spi.BidRepository;
import dev.outcry.spi.LockProvider;
import dev.outcry.testkit.SettableClock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Opens a saleroom for each test that asks for one, closes it after the test, and closes the store after the last. */
final class SaleroomResolver<R extends BidRepository>
        implements BeforeEachCallback, ParameterResolver, AfterEachCallback, AfterAllCallback {
    private final StoreUnderTest<R> store;
    private final Function<R, LockProvider> locks;
    private final SettableClock clock = SettableClock.at(Saleroom.START);
    private final Deque<Saleroom> open = new ArrayDeque<>();

    SaleroomResolver(StoreUnderTest<R> store, Function<R, LockProvider> locks) {
        this.store = store;
        this.locks = locks;
    }

    /** JUnit would take a skip from within {@link #resolveParameter} for an error. */
    @Override
    public void beforeEach(ExtensionContext context) {
        store.checkPrerequisites();
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Saleroom.class;
    }

    @Override
    public Saleroom resolveParameter(ParameterContext parameter, ExtensionContext context) {
        clock.set(Saleroom.START);
        R repository = store.emptied(parameter.isAnnotated(OwnClock.class) ? Optional.empty() : Optional.of(clock));
        open.add(new Saleroom(repository, locks.apply(repository), clock));
        return open.getLast();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        while (!open.isEmpty()) {
            open.remove().close();
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        store.close();
    }
}
