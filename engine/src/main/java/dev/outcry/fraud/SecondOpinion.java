package dev.outcry.fraud;

/**
 * The host's own judge of flags, such as a model or an outside service. It is asked once when a flag is raised or gains a
 * signal, after the flag is stored, on a thread of its own. If it throws or hangs, flags just have no opinion.
 */
@FunctionalInterface
public interface SecondOpinion {
    Opinion on(Score score) throws Exception;
}
