package dev.outcry.internal.fraud;

import static java.util.Objects.requireNonNull;

import dev.outcry.fraud.Finding;
import dev.outcry.fraud.Opinion;
import dev.outcry.fraud.SecondOpinion;
import dev.outcry.internal.Threads;
import dev.outcry.spi.Findings;
import dev.outcry.spi.ReadSet;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Asks for second opinions, one at a time, on a thread that nothing else waits for. Thread-safe. */
public final class Adviser implements Consumer<Finding> {
    private static final Logger LOG = System.getLogger("dev.outcry");
    private static final int BACKLOG = 1_000;

    private final Findings findings;
    private final Optional<SecondOpinion> judge;
    private final ExecutorService questions;

    public Adviser(Findings findings, Optional<SecondOpinion> judge, Threads threads) {
        this.findings = findings;
        this.judge = judge;
        this.questions = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(BACKLOG),
                threads.named("second-opinion"),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public void accept(Finding finding) {
        judge.ifPresent(asked -> questions.execute(() -> ask(asked, finding)));
    }

    public void close() {
        questions.shutdownNow();
    }

    private void ask(SecondOpinion asked, Finding finding) {
        try {
            Opinion opinion = requireNonNull(asked.on(finding.score()), "opinion");
            findings.update(
                    new ReadSet.Paddle(finding.auction(), finding.paddle()),
                    stored -> stored.map(current -> current.advised(finding.score(), opinion)));
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (Exception fault) {
            LOG.log(Level.WARNING, () -> "A flag on auction " + finding.auction() + " gets no second opinion", fault);
        }
    }
}
