/** The tables, and the store's interfaces on top of them. Public only for the database modules: it is no API. */
@NullMarked
package dev.outcry.jdbc.store;

import org.jspecify.annotations.NullMarked;
