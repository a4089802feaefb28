package dev.outcry.events;

import dev.outcry.UserId;

/** The bidder whom an {@link Event} is about. */
public record Party(UserId user, int paddle) {
    @Override
    public String toString() {
        return "paddle " + paddle;
    }
}
