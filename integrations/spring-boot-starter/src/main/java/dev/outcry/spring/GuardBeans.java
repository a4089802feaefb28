package dev.outcry.spring;

import dev.outcry.Bid;
import dev.outcry.house.BidGuard;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.util.function.SingletonSupplier;

/** The application's guards, in their order. They are looked up at the first bid, so that a guard may inject the house. */
final class GuardBeans implements BidGuard {
    private final SingletonSupplier<List<BidGuard>> guards;

    GuardBeans(ObjectProvider<BidGuard> beans) {
        this.guards = SingletonSupplier.of(() -> beans.orderedStream().toList());
    }

    @Override
    public Optional<String> refuse(Bid bid) {
        for (BidGuard guard : guards.obtain()) {
            Optional<String> code = guard.refuse(bid);
            if (code.isPresent()) {
                return code;
            }
        }
        return Optional.empty();
    }
}
