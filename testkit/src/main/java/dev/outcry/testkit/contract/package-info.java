/**
 * The tests that every store and lock strategy passes. An adapter's test class extends {@link
 * dev.outcry.testkit.contract.StoreContract} or {@link dev.outcry.testkit.contract.LockingStoreContract}, and needs
 * only a constructor.
 *
 * <p>Each topic is an interface of default test methods that take a {@link dev.outcry.testkit.contract.Saleroom}. A new
 * topic joins the list that {@code StoreContract} implements, and an adapter mixes in its own topics the same way.
 */
@NullMarked
package dev.outcry.testkit.contract;

import org.jspecify.annotations.NullMarked;
