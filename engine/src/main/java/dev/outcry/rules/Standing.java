package dev.outcry.rules;

import dev.outcry.AuctionId;
import dev.outcry.PaymentReference;
import dev.outcry.Units;
import dev.outcry.UserId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * One bidder's part in an auction. The user and the payment references are kept here and not in the log, so that
 * erasing them leaves the log whole.
 *
 * @param stake their bid, from the last round in which they had one
 * @param removedInRound the round in which an operator barred them, for that round and all later ones
 * @param voidedBids the entries of their bids that were retracted or voided one by one
 * @param deposit the amount of their last payment, while it is held
 * @param payments the references of their deposits, oldest first
 */
public record Standing(
        AuctionId auction,
        int paddle,
        UserId user,
        Optional<Stake> stake,
        OptionalInt removedInRound,
        List<Long> voidedBids,
        boolean invited,
        OptionalLong deposit,
        List<PaymentReference> payments) {

    public Standing {
        voidedBids = List.copyOf(voidedBids);
        payments = List.copyOf(payments);
    }

    static Standing blank(AuctionId auction, int paddle, UserId user, List<PaymentReference> payments) {
        return new Standing(
                auction,
                paddle,
                user,
                Optional.empty(),
                OptionalInt.empty(),
                List.of(),
                false,
                OptionalLong.empty(),
                payments);
    }

    /** Returns their bid in the given round. A relist rewrites no standing: an earlier round's stake just lapses. */
    public Optional<Stake> stakeIn(int round) {
        return stake.isPresent() && stake.get().round() == round ? stake : Optional.empty();
    }

    public boolean isRemoved() {
        return removedInRound.isPresent();
    }

    /** Returns whether a correction has taken the given bid of theirs out of the auction. */
    public boolean hasVoided(LogEntry bid) {
        return removedInRound.equals(OptionalInt.of(bid.round())) || voidedBids.contains(bid.number());
    }

    Standing staking(Optional<Stake> newStake) {
        return new Standing(auction, paddle, user, newStake, removedInRound, voidedBids, invited, deposit, payments);
    }

    Standing reaching(Stage stage) {
        return staking(stake.map(old -> old.reaching(stage)));
    }

    /** Returns this standing with no claim to a second-chance offer. */
    Standing withoutChance() {
        return stake.filter(own -> own.stage() == Stage.BID).isPresent() ? reaching(Stage.OFFERED) : this;
    }

    Standing removedIn(int round) {
        return new Standing(
                auction, paddle, user, stake, OptionalInt.of(round), voidedBids, invited, deposit, payments);
    }

    Standing voiding(long entry) {
        List<Long> voided = Stream.concat(voidedBids.stream(), Stream.of(entry)).toList();
        return new Standing(auction, paddle, user, stake, removedInRound, voided, invited, deposit, payments);
    }

    Standing withInvitation(boolean isInvited) {
        return new Standing(auction, paddle, user, stake, removedInRound, voidedBids, isInvited, deposit, payments);
    }

    Standing holding(OptionalLong held) {
        return new Standing(auction, paddle, user, stake, removedInRound, voidedBids, invited, held, payments);
    }

    Standing knownAs(UserId name, List<PaymentReference> references) {
        return new Standing(auction, paddle, name, stake, removedInRound, voidedBids, invited, deposit, references);
    }

    @Override
    public String toString() {
        return "Standing[" + auction + ", paddle=" + paddle + "]";
    }

    /**
     * The bid of a bidder's that counts: their best in open bidding for a single unit, and otherwise their latest.
     *
     * @param entry the bid's log entry, which settles ties
     * @param units in a lot of several; on a clock, the sum of their takes
     * @param portions what they have taken from a clock or been sold, by price
     */
    public record Stake(
            int round, long amount, long entry, Stage stage, Optional<Units> units, List<Portion> portions) {
        public Stake {
            portions = List.copyOf(portions);
        }

        static Stake bid(int round, long amount, long entry, Optional<Units> units) {
            return new Stake(round, amount, entry, Stage.BID, units, List.of());
        }

        int unitsHeld() {
            return units.isPresent() ? units.get().held() : 0;
        }

        /** Returns whether the bid is all or nothing, and holds nothing. */
        boolean isSkipped() {
            return units.isPresent()
                    && units.get().allOrNothing()
                    && units.get().held() == 0;
        }

        /** Returns what the bid would cost if it won in full. */
        long fullAmount() {
            return units.isPresent() ? amount * units.get().asked() : amount;
        }

        /** Returns what the portions cost. */
        long cost() {
            return portions.stream().mapToLong(Portion::cost).sum();
        }

        /** Returns the portions, while they are sold to this bidder. */
        List<Portion> awards() {
            return stage.isAward() ? portions : List.of();
        }

        /** Returns this stake with some units in hand, though never more than it asks for. */
        Stake holding(int held) {
            return new Stake(
                    round,
                    amount,
                    entry,
                    stage,
                    units.map(old -> new Units(old.asked(), old.allOrNothing(), Math.min(held, old.asked()))),
                    portions);
        }

        Stake winning(Portion portion) {
            return new Stake(round, amount, entry, Stage.WON, units, portion.addedTo(awards()));
        }

        Stake reaching(Stage next) {
            return new Stake(round, amount, entry, next, units, portions);
        }

        @Override
        public String toString() {
            return "Stake[round=" + round + ", entry=" + entry + ", " + stage + "]";
        }
    }

    /** What has become of a stake. The names are stored. */
    public enum Stage {
        BID,
        /** The bidder has had their second-chance offer or has been erased, and gets no other. */
        OFFERED,
        WON,
        SETTLED,
        /** The bidder won, and the sale was voided. */
        DEFAULTED;

        boolean isAward() {
            return this == WON || this == SETTLED;
        }
    }
}
