package dev.outcry.rules;

import dev.outcry.Audit;
import dev.outcry.Bid;
import dev.outcry.Money;
import dev.outcry.PaymentReference;
import dev.outcry.Terms;
import dev.outcry.UserId;
import dev.outcry.check.Checks;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Something that may change an existing auction. */
public sealed interface Command {
    /** A command about one user, whose standing must be at hand. */
    sealed interface ForUser extends Command {
        UserId user();
    }

    /** Does what the clock has made due: a start, a warning, a close, an offer's expiry, a relist. */
    record Advance() implements Command {}

    /** An operator's command. Its entries record who gave it and why. */
    record Signed(Command command, Audit audit) implements Command {}

    record Place(Bid bid, Clearance clearance) implements ForUser {
        @Override
        public UserId user() {
            return bid.bidder();
        }
    }

    record Retract(UserId user, long entry) implements ForUser {
        @Override
        public String toString() {
            return "Retract[entry=" + entry + "]";
        }
    }

    record LowerMaximum(UserId user, Money maximum) implements ForUser {
        @Override
        public String toString() {
            return "LowerMaximum";
        }
    }

    record AcceptOffer(UserId user, Clearance clearance) implements ForUser {
        @Override
        public String toString() {
            return "AcceptOffer";
        }
    }

    record DeclineOffer(UserId user) implements ForUser {
        @Override
        public String toString() {
            return "DeclineOffer";
        }
    }

    record Pause() implements Command {}

    record Resume() implements Command {}

    record Cancel() implements Command {}

    record EndNow() implements Command {}

    record MoveEnd(Instant end) implements Command {
        public MoveEnd {
            end = Checks.instant("end", end);
        }
    }

    /** Follows the soft close of a linked lot. */
    record ExtendTo(Instant end) implements Command {}

    record Revise(Terms terms) implements Command {}

    record LowerReserve(Money reserve) implements Command {
        @Override
        public String toString() {
            return "LowerReserve";
        }
    }

    record RemoveBidder(UserId user) implements ForUser {
        @Override
        public String toString() {
            return "RemoveBidder";
        }
    }

    record VoidBid(long entry) implements Command {}

    /** Gives a lot that awaits its award to one supplier, at their final bid. */
    record AwardTo(UserId user) implements ForUser {
        @Override
        public String toString() {
            return "AwardTo";
        }
    }

    /** Gives a lot that awaits its award to nobody. */
    record DeclineBids() implements Command {}

    record Settle(UserId user) implements ForUser {
        @Override
        public String toString() {
            return "Settle";
        }
    }

    record VoidSale(UserId user) implements ForUser {
        @Override
        public String toString() {
            return "VoidSale";
        }
    }

    record MakeOffer(Duration validFor) implements Command {
        public MakeOffer {
            validFor = Checks.positiveSpan("validFor", validFor);
        }
    }

    /** Starts a new round, under new terms or under the last round's. */
    record StartRound(Optional<Terms> terms) implements Command {}

    /** Grants an invitation, or withdraws it. */
    record Invite(UserId user, boolean invited) implements ForUser {
        @Override
        public String toString() {
            return "Invite[" + invited + "]";
        }
    }

    record RecordDeposit(UserId user, PaymentReference reference) implements ForUser {
        @Override
        public String toString() {
            return "RecordDeposit";
        }
    }

    /** Replaces a user, as bidder or as seller, with a name that leads to nobody. */
    record Erase(UserId user, UserId pseudonym) implements ForUser {
        @Override
        public String toString() {
            return "Erase";
        }
    }
}
