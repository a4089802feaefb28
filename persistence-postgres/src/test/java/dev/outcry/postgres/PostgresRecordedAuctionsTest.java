package dev.outcry.postgres;

import dev.outcry.jdbc.contract.SqlStore;
import dev.outcry.testkit.contract.RecordedAuctionsContract;

class PostgresRecordedAuctionsTest extends RecordedAuctionsContract {
    PostgresRecordedAuctionsTest() {
        super(SqlStore.connecting(PostgresServer.POSTGRES));
    }
}
