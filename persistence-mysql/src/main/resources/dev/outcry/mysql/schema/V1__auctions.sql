-- Outcry's tables. Amounts are minor units, and times are microseconds since 1970 (UTC).
-- Ids are binary, because every text collation equates some that differ. Each statement is safe to run again.

-- One head for each auction. No index holds the price or the version, so a bid touches none.
-- The defaults are never stored: they let a bid update some columns through INSERT ... ON DUPLICATE KEY UPDATE.
CREATE TABLE IF NOT EXISTS outcry_auctions (
    id                varbinary(255) PRIMARY KEY,
    incarnation       bigint NOT NULL DEFAULT 0,
    version           bigint NOT NULL,
    enrolled          text,
    seller_id         varbinary(255),
    terms             text,
    round             bigint NOT NULL DEFAULT 0,
    round_first_entry bigint NOT NULL DEFAULT 0,
    starts_at         bigint NOT NULL DEFAULT 0,
    paused_at         bigint,
    paused_for        bigint,
    extensions        bigint NOT NULL DEFAULT 0,
    warned            bigint NOT NULL DEFAULT 0,
    offer_paddle      bigint,
    offer_expires_at  bigint,
    unsettled_sales   bigint NOT NULL DEFAULT 0,
    relists_at        bigint,
    paddles           bigint NOT NULL,
    last_entry        bigint NOT NULL,
    last_public_entry bigint NOT NULL,
    last_entry_at     bigint NOT NULL,
    currency          varchar(32) NOT NULL DEFAULT '',
    due_at            bigint,
    listed_at         bigint NOT NULL DEFAULT 0,
    finished          bigint NOT NULL DEFAULT 0,
    sale_id           varbinary(255),
    lot_number        bigint,
    lot_delay         bigint,
    linked_lots       text,
    status            varchar(32) NOT NULL DEFAULT '',
    start_price       bigint NOT NULL DEFAULT 0,
    leader_paddle     bigint,
    price             bigint,
    leader_maximum    bigint,
    runner_up         bigint,
    units_taken       bigint,
    reserve_state     varchar(32) NOT NULL DEFAULT '',
    accepted_bids     bigint NOT NULL,
    shown_bids        bigint NOT NULL,
    ends_at           bigint NOT NULL DEFAULT 0,
    outcome           varchar(32),
    KEY auctions_by_deadline (due_at, id),
    KEY auctions_by_status (status, listed_at, id),
    KEY auctions_by_seller (seller_id, id),
    UNIQUE KEY auctions_by_sale (sale_id, lot_number)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- One standing for each paddle: the only link between the log and a bidder.
CREATE TABLE IF NOT EXISTS outcry_standings (
    auction_id       varbinary(255) NOT NULL,
    paddle           bigint NOT NULL,
    user_id          varbinary(255) NOT NULL,
    bid_round        bigint,
    bid_amount       bigint,
    bid_entry        bigint,
    units            bigint,
    all_or_nothing   bigint,
    units_held       bigint,
    portions         mediumtext,
    stage            varchar(32),
    removed_in_round bigint,
    voided_bids      mediumtext,
    invited          bigint NOT NULL,
    deposit          bigint,
    payments         mediumtext,
    PRIMARY KEY (auction_id, paddle),
    UNIQUE KEY standings_by_user (user_id, auction_id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- What happened, and from "status" on, how the bidding stood afterwards.
CREATE TABLE IF NOT EXISTS outcry_log (
    auction_id     varbinary(255) NOT NULL,
    entry          bigint NOT NULL,
    round          bigint NOT NULL,
    made_at        bigint NOT NULL,
    kind           varchar(32) NOT NULL,
    paddle         bigint,
    amount         bigint,
    units          bigint,
    all_or_nothing bigint,
    units_held     bigint,
    request_id     varbinary(255),
    subject        bigint,
    until_at       bigint,
    terms          text,
    operator_id    varbinary(255),
    why            varbinary(2000),
    status         varchar(32) NOT NULL,
    start_price    bigint NOT NULL,
    leader_paddle  bigint,
    price          bigint,
    leader_maximum bigint,
    runner_up      bigint,
    units_taken    bigint,
    reserve_state  varchar(32) NOT NULL,
    accepted_bids  bigint NOT NULL,
    shown_bids     bigint NOT NULL,
    ends_at        bigint NOT NULL,
    outcome        varchar(32),
    PRIMARY KEY (auction_id, entry),
    UNIQUE KEY log_by_request (auction_id, paddle, request_id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS outcry_restrictions (
    user_id varbinary(255) NOT NULL,
    kind    varchar(32) NOT NULL,
    subject varbinary(255) NOT NULL,
    amount  bigint,
    version bigint NOT NULL,
    PRIMARY KEY (user_id, kind, subject),
    KEY restrictions_by_subject (subject)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS outcry_subscribers (
    name           varbinary(255) PRIMARY KEY,
    id             bigint NOT NULL,
    from_beginning bigint NOT NULL,
    backfilled     bigint NOT NULL
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- A row is here only while a subscriber has events of that auction to handle.
CREATE TABLE IF NOT EXISTS outcry_deliveries (
    auction_id    varbinary(255) NOT NULL,
    subscriber_id bigint NOT NULL,
    next_sequence bigint NOT NULL,
    last_sequence bigint NOT NULL,
    due_at        bigint NOT NULL,
    holder        bigint,
    failures      bigint NOT NULL,
    last_error    varbinary(2000),
    PRIMARY KEY (auction_id, subscriber_id),
    KEY deliveries_by_due (subscriber_id, due_at)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS outcry_watchlists (
    auction_id varbinary(255) NOT NULL,
    user_id    varbinary(255) NOT NULL,
    PRIMARY KEY (auction_id, user_id),
    KEY watchlists_by_user (user_id, auction_id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- Where bids came from, as keyed hashes. Paddle 0 is the seller, and a paddle has at most 16 slots.
CREATE TABLE IF NOT EXISTS outcry_traces (
    auction_id      varbinary(255) NOT NULL,
    paddle          bigint NOT NULL,
    slot            bigint NOT NULL,
    network_hash    varchar(32),
    device_hash     varchar(32),
    account_seconds bigint,
    expires_at      bigint NOT NULL,
    PRIMARY KEY (auction_id, paddle, slot),
    KEY traces_by_expiry (expires_at)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- Bidders who look like shills, and what operators made of them.
CREATE TABLE IF NOT EXISTS outcry_flags (
    auction_id  varbinary(255) NOT NULL,
    paddle      bigint NOT NULL,
    signals     text NOT NULL,
    status      varchar(32) NOT NULL,
    raised_at   bigint NOT NULL,
    operator_id varbinary(255),
    why         varbinary(2000),
    suspicious  bigint,
    opinion     varbinary(2000),
    version     bigint NOT NULL,
    PRIMARY KEY (auction_id, paddle),
    KEY flags_by_status (status, auction_id, paddle)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- For hosts to join to their own tables. Its columns are stable, and it holds no maximum, reserve, sealed amount or bidder.
-- A clock moves without a write, so its price here is the last one taken, or else the start price.
CREATE OR REPLACE VIEW outcry_listings AS
SELECT id,
       status,
       currency,
       COALESCE(price, start_price) AS price,
       shown_bids AS bid_count,
       CAST('1970-01-01' AS DATETIME(6)) + INTERVAL ends_at MICROSECOND AS ends_at,
       seller_id,
       sale_id,
       lot_number
FROM outcry_auctions;

CREATE TABLE IF NOT EXISTS outcry_schema_versions (
    version        integer PRIMARY KEY,
    oldest_library integer NOT NULL
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
INSERT INTO outcry_schema_versions VALUES (1, 1) ON DUPLICATE KEY UPDATE version = version;
