package dev.outcry.testkit.contract;

class MemoryBiddersTest extends BiddersContract {
    MemoryBiddersTest() {
        super(new MemoryStore());
    }
}
