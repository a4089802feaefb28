package dev.outcry.testkit.contract;

import static dev.outcry.testkit.contract.Races.answerTo;
import static dev.outcry.testkit.contract.Races.eventually;

import dev.outcry.events.PublicEvent;
import dev.outcry.events.Watcher;
import dev.outcry.rules.LogEntry;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A watcher that keeps what it is shown, and why it was dropped. Thread-safe. */
final class Screen implements Watcher {
    private final Queue<PublicEvent> shown = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Cause> cause = new CompletableFuture<>();
    private final Drawing drawing;
    private volatile long sequence;

    Screen() {
        this(() -> {});
    }

    /** Makes a screen that runs some code for each event, once it has kept it. */
    Screen(Drawing drawing) {
        this.drawing = drawing;
    }

    @Override
    public void on(PublicEvent event) throws Exception {
        shown.add(event);
        sequence = event.sequence();
        drawing.draw();
    }

    @Override
    public void dropped(Cause why) {
        cause.complete(why);
    }

    List<PublicEvent> events() {
        return List.copyOf(shown);
    }

    /** Waits until an event of the lot's present has been shown, and returns all that were. */
    List<PublicEvent> onceLevelWith(Lot lot) {
        List<PublicEvent> latest =
                lot.house().events().replay(lot.id(), lot.view().sequence() - LogEntry.SEQUENCES_PER_ENTRY, 10);
        eventually(
                "the watcher has caught up",
                () -> sequence >= latest.get(latest.size() - 1).sequence());
        return events();
    }

    Cause onceDropped() {
        return answerTo(cause);
    }

    /** What a page does with an event. */
    interface Drawing {
        void draw() throws Exception;
    }
}
