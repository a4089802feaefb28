package dev.outcry.testkit.contract;

class MemoryEventsAndQueriesTest extends EventsAndQueriesContract {
    MemoryEventsAndQueriesTest() {
        super(new MemoryStore());
    }
}
