package dev.outcry.spi;

/** Changes to bidders' restrictions. Every read that starts after one returns sees it. */
public interface Restrictions {
    /** Stores a restriction, in place of any that it {@link Restriction#replaces replaces}. */
    void put(Restriction restriction);

    /** Deletes the restriction that this one would replace, if there is one. */
    void remove(Restriction restriction);
}
