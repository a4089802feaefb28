/** A small marketplace on the Spring Boot starter. It owns products, orders and sign-in, and Outcry owns the bidding. */
@NullMarked
package dev.outcry.examples.marketplace;

import org.jspecify.annotations.NullMarked;
