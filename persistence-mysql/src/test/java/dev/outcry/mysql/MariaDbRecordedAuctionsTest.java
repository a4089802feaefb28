package dev.outcry.mysql;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.RecordedAuctionsContract;

class MariaDbRecordedAuctionsTest extends RecordedAuctionsContract {
    MariaDbRecordedAuctionsTest() {
        super(SqlStore.connecting(MySqlServer.MARIADB));
    }
}
