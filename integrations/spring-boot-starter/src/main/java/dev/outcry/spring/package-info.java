/** Runs an auction house as a bean of a Spring Boot 3.5 or 4 application. */
@NullMarked
package dev.outcry.spring;

import org.jspecify.annotations.NullMarked;
