package dev.outcry.testkit.contract;

class MemoryFormatsTest extends FormatsContract {
    MemoryFormatsTest() {
        super(new MemoryStore(), 400);
    }
}
