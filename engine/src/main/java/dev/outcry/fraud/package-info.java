/** Signs of shill bidding, and what they are worth. Like the rules, it knows no clock, thread or store. */
@NullMarked
package dev.outcry.fraud;

import org.jspecify.annotations.NullMarked;
