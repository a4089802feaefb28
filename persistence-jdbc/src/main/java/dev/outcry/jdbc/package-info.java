/** What the SQL stores share. Hosts use {@link dev.outcry.jdbc.JdbcOptions}, with one database's own repository. */
@NullMarked
package dev.outcry.jdbc;

import org.jspecify.annotations.NullMarked;
