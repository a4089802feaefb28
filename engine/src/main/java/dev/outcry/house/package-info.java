/** What a host calls: {@link dev.outcry.house.AuctionHouse} and the groups of operations behind it. */
@NullMarked
package dev.outcry.house;

import org.jspecify.annotations.NullMarked;
