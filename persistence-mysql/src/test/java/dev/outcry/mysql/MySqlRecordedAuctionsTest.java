package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.RecordedAuctionsContract;

class MySqlRecordedAuctionsTest extends RecordedAuctionsContract {
    MySqlRecordedAuctionsTest() {
        super(SqlStore.connecting(MySqlServer.MYSQL));
    }
}
