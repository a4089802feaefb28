/** Outcry's auction rules, the house that runs them, and the interfaces that stores implement. */
module dev.outcry {
    requires static org.jspecify;

    exports dev.outcry;
    exports dev.outcry.rules;
}
