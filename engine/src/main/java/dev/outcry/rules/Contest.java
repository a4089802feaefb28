package dev.outcry.rules;

import dev.outcry.OwnRaise;
import java.util.Optional;
import java.util.OptionalLong;

/** Who leads an open auction after a bid, and at what price. Live bids and a correction's replay both come here. */
record Contest(Ladder ladder) {

    /** Returns the lead after a bid, or nothing if the bid is the leader's own and adds nothing. */
    Optional<Lead> after(Optional<Lead> before, int paddle, long amount, boolean exact) {
        Optional<Lead> after;
        if (before.isEmpty()) {
            after = Optional.of(new Lead(paddle, exact ? amount : ladder.start(), amount, OptionalLong.empty()));
        } else if (before.get().paddle() != paddle) {
            after = Optional.of(challenge(before.get(), paddle, amount, exact));
        } else {
            after = exact ? ownExactBid(before.get(), amount) : ownRaise(before.get(), amount);
        }
        return after.map(this::jumpToReserve);
    }

    /** When the leader's maximum reaches the reserve, the price does too. */
    Lead jumpToReserve(Lead lead) {
        return ladder.meetsReserve(lead.maximum()) && !ladder.meetsReserve(lead.price())
                ? lead.at(ladder.terms().reserve().orElseThrow().minorUnits())
                : lead;
    }

    /** The better amount leads, and the earlier on a tie. */
    private Lead challenge(Lead lead, int paddle, long amount, boolean exact) {
        if (ladder.beats(amount, lead.maximum())) {
            Lead taken = new Lead(paddle, lead.price(), amount, OptionalLong.of(lead.maximum()));
            return exact ? taken.at(amount) : stepPastRunnerUp(taken);
        }
        long runnerUp = ladder.better(amount, lead.runnerUp().orElse(amount));
        Lead held = new Lead(lead.paddle(), lead.price(), lead.maximum(), OptionalLong.of(runnerUp));
        return stepPast(held, amount);
    }

    private Optional<Lead> ownRaise(Lead lead, long maximum) {
        if (!ladder.beats(maximum, lead.maximum())) {
            return Optional.empty();
        }
        Lead raised = lead.upTo(maximum);
        return Optional.of(ladder.terms().ownRaise() == OwnRaise.COMPLETES_STEP ? stepPastRunnerUp(raised) : raised);
    }

    /** The leader may bid against themselves only to get nearer to an unmet reserve. A better maximum stays. */
    private Optional<Lead> ownExactBid(Lead lead, long amount) {
        return !ladder.meetsReserve(lead.price()) && ladder.beats(amount, lead.price())
                ? Optional.of(lead.at(amount).upTo(ladder.better(amount, lead.maximum())))
                : Optional.empty();
    }

    private Lead stepPastRunnerUp(Lead lead) {
        return lead.runnerUp().isPresent() ? stepPast(lead, lead.runnerUp().getAsLong()) : lead;
    }

    /** The price goes one step past the loser, as far as the maximum allows. It never goes back. */
    private Lead stepPast(Lead lead, long loser) {
        return lead.at(ladder.better(lead.price(), ladder.worse(lead.maximum(), ladder.stepFrom(loser))));
    }
}
