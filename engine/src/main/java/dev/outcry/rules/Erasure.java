package dev.outcry.rules;

import dev.outcry.EntryKind;
import dev.outcry.Reason;
import dev.outcry.UserId;
import java.util.List;
import java.util.Optional;

/** Takes a user's name off an auction in which they have no part left to play. */
public final class Erasure {
    private Erasure() {}

    /** Returns whether an auction still needs to know who is behind a paddle. */
    public static boolean holdsBidder(Head head, Standing standing) {
        Optional<Standing.Stake> stake = standing.stakeIn(head.round().number());
        if (!head.isDecided()) {
            // Even a beaten bid can lead again after a correction, and a bar must hold while there is bidding.
            return stake.isPresent() || standing.deposit().isPresent() || standing.isRemoved();
        }
        return stake.filter(own -> own.stage() == Standing.Stage.WON).isPresent()
                || SecondChance.offerTo(head, standing).isPresent()
                || (standing.isRemoved() && head.aftermath().relistsAt().isPresent());
    }

    static Decision erase(Draft draft, UserId user, UserId pseudonym) {
        boolean isSeller = draft.terms().seller().filter(user::equals).isPresent();
        Optional<Standing> standing = draft.state().standingOf(user);
        if ((isSeller && !draft.head().isFinished())
                || standing.filter(own -> holdsBidder(draft.head(), own)).isPresent()) {
            return draft.refuse(Reason.STILL_INVOLVED);
        }
        if (isSeller) {
            draft.identifySeller(pseudonym);
            draft.record(Fact.of(EntryKind.USER_ERASED));
        }
        standing.ifPresent(own -> {
            draft.identify(own.paddle(), pseudonym, List.of());
            draft.record(Fact.of(EntryKind.USER_ERASED).by(own.paddle()));
        });
        return draft.done();
    }
}
