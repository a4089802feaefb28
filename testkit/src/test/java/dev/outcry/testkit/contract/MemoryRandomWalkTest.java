package dev.outcry.testkit.contract;

class MemoryRandomWalkTest extends RandomWalkContract {
    MemoryRandomWalkTest() {
        super(new MemoryStore());
    }
}
