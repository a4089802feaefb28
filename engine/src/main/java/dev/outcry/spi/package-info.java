/**
 * What a store or a lock service implements. Hosts do not call these interfaces.
 *
 * <p>An adapter holds no auction rule: it reads what it is asked for and writes what it is handed. It reports trouble
 * as a {@link dev.outcry.StoreException} that quotes no stored value. The contract suite in the test kit checks one.
 */
@NullMarked
package dev.outcry.spi;

import org.jspecify.annotations.NullMarked;
