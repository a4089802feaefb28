package dev.outcry.events;

import dev.outcry.AuctionId;
import dev.outcry.Listing;
import dev.outcry.Money;
import dev.outcry.Outcome;
import dev.outcry.PaymentReference;
import dev.outcry.Terms;
import dev.outcry.UserId;
import java.time.Instant;
import java.util.Optional;

/**
 * Something that happened to an auction, as a durable subscriber gets it. It names users and hidden amounts, so never
 * pass it on to a visitor. The auction and the sequence number identify it, however often it is delivered.
 */
public sealed interface Event {
    Envelope envelope();

    default EventType type() {
        return envelope().type();
    }

    default AuctionId auction() {
        return listing().id();
    }

    default int round() {
        return listing().round();
    }

    /** Returns a number that is unique and rises within the auction, though not by one. */
    default long sequence() {
        return envelope().sequence();
    }

    default Instant at() {
        return envelope().at();
    }

    /** Returns the auction as this event left it. */
    default Listing listing() {
        return envelope().listing();
    }

    record Created(Envelope envelope, Terms terms) implements Event {}

    record Started(Envelope envelope) implements Event {}

    /**
     * A bid was accepted, a hidden raise or a purchase included.
     *
     * @param amount in full, for each unit; on a clock, the price that the taker got
     * @param units how many the bid is for or, on a clock, took
     * @param entry as on the bid's receipt
     */
    record BidPlaced(Envelope envelope, Party bidder, Money amount, int units, long entry) implements Event {
        @Override
        public String toString() {
            return envelope.toString();
        }
    }

    /**
     * The leader lost the lead to another bid, or a bidder lost units to one or to a correction. A challenger who
     * never led learns that from their own result. Sealed and rank-only auctions have no such event.
     *
     * @param unitsHeld how many they have left
     */
    record Outbid(Envelope envelope, Party bidder, int unitsHeld) implements Event {}

    /** Another bid, or a correction, made room for a bid that had lost units or had been skipped. */
    record UnitsRegained(Envelope envelope, Party bidder, int unitsHeld) implements Event {}

    record ReserveMet(Envelope envelope) implements Event {}

    /** Soft close moved the end, here or on a linked lot. */
    record Extended(Envelope envelope) implements Event {}

    record Paused(Envelope envelope) implements Event {}

    record Resumed(Envelope envelope) implements Event {}

    /** An operator moved the end. */
    record EndMoved(Envelope envelope) implements Event {}

    /** The end is as near as the terms ask to be told. It comes at most once a round. */
    record EndingSoon(Envelope envelope) implements Event {}

    record TermsRevised(Envelope envelope, Terms terms) implements Event {}

    record ReserveLowered(Envelope envelope) implements Event {}

    record MaximumLowered(Envelope envelope, Party bidder) implements Event {}

    record BidRetracted(Envelope envelope, Party bidder, long entry) implements Event {}

    record BidVoided(Envelope envelope, Party bidder, long entry) implements Event {}

    record BidderRemoved(Envelope envelope, Party bidder) implements Event {}

    /** The bids were replayed after a retraction, a void or a removal. */
    record Corrected(Envelope envelope, Optional<Party> leader) implements Event {}

    record Closed(Envelope envelope, Outcome outcome, Optional<Instant> relistsAt) implements Event {}

    /**
     * The one event to make an order on: it follows a winning bid, a purchase, an award and an accepted offer alike. A lot
     * of several units has one for each winner and price.
     *
     * @param buyer the winner, who in a reverse auction is the supplier
     * @param price of each unit
     */
    record Sold(Envelope envelope, Party buyer, Money price, int units) implements Event {
        /** Returns the price of all the units. */
        public Money total() {
            return price.times(units);
        }

        public Optional<UserId> seller() {
            return envelope.seller();
        }

        @Override
        public String toString() {
            return envelope.toString();
        }
    }

    record SaleSettled(Envelope envelope, Party buyer, Money price, int units) implements Event {
        @Override
        public String toString() {
            return envelope.toString();
        }
    }

    record SaleVoided(Envelope envelope, Party buyer, Money price, int units) implements Event {
        @Override
        public String toString() {
            return envelope.toString();
        }
    }

    /** The buyer chose none of the final bids. */
    record BidsDeclined(Envelope envelope, Optional<Instant> relistsAt) implements Event {}

    record OfferMade(Envelope envelope, Party bidder, Money price, Instant expiresAt) implements Event {
        @Override
        public String toString() {
            return envelope.toString();
        }
    }

    record OfferAccepted(Envelope envelope, Party bidder) implements Event {}

    record OfferDeclined(Envelope envelope, Party bidder) implements Event {}

    record OfferExpired(Envelope envelope, Party bidder) implements Event {}

    record Relisted(Envelope envelope, Terms terms) implements Event {}

    record RelistCancelled(Envelope envelope) implements Event {}

    /**
     * The host is to count a deposit toward its bidder's win.
     *
     * @param payment empty only in a replay from the beginning, after the bidder has been erased
     */
    record DepositApplied(Envelope envelope, Party bidder, Money amount, Optional<PaymentReference> payment)
            implements Event {}

    /**
     * The host is to pay a deposit back.
     *
     * @param payment empty only in a replay from the beginning, after the bidder has been erased
     */
    record DepositRefunded(Envelope envelope, Party bidder, Money amount, Optional<PaymentReference> payment)
            implements Event {}
}
