package dev.outcry.internal.write;

import dev.outcry.AuctionId;
import java.time.Instant;
import java.util.Optional;

/** Queues an auction's past for every subscriber from the beginning that does not have it yet. False means busy. */
public final class EnrolTask extends Task<Boolean> {
    public EnrolTask(AuctionId auction) {
        super(auction);
    }

    @Override
    Optional<Boolean> decide(Lot lot) {
        lot.touch();
        return Optional.of(true);
    }

    @Override
    Boolean busy(Instant at) {
        return false;
    }
}
