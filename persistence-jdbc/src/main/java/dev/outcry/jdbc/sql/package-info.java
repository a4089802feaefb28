/** How SQL is put together and sent, and what a dialect supplies. Public only for the database modules: it is no API. */
@NullMarked
package dev.outcry.jdbc.sql;

import org.jspecify.annotations.NullMarked;
