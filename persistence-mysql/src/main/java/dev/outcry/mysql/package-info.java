/** Outcry on MySQL and MariaDB. */
@NullMarked
package dev.outcry.mysql;

import org.jspecify.annotations.NullMarked;
