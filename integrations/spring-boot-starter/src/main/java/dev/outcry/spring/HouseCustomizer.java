package dev.outcry.spring;

import dev.outcry.house.HouseBuilder;

/** A bean that has the last word on the house, after the properties. Several run in their {@code @Order}. */
@FunctionalInterface
public interface HouseCustomizer {
    void customize(HouseBuilder house);
}
