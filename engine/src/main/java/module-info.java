/** Outcry's auction rules, the house that runs them, and the interfaces that stores implement. */
module dev.outcry {
    requires static org.jspecify;

    exports dev.outcry;
    exports dev.outcry.events;
    exports dev.outcry.fraud;
    exports dev.outcry.house;
    exports dev.outcry.memory;
    exports dev.outcry.rules;
    exports dev.outcry.spi;
}
