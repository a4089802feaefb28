package dev.outcry.testkit.contract;

class MemoryRecordedAuctionsTest extends RecordedAuctionsContract {
    MemoryRecordedAuctionsTest() {
        super(new MemoryStore());
    }
}
