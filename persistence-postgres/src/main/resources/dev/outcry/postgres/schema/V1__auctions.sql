-- Outcry's tables. Amounts are minor units, and times are microseconds since 1970 (UTC).
-- Ids are compared byte for byte. Secondary indexes hold them under "POSIX", a twin of "C", or are partial,
-- so that each lookup can use just one index.

-- One head for each auction. No index holds the price or the version, so a bid updates the row in place.
CREATE TABLE IF NOT EXISTS outcry_auctions (
    id                text COLLATE "C" PRIMARY KEY,
    incarnation       bigint NOT NULL,
    version           bigint NOT NULL,
    enrolled          text,
    seller_id         text COLLATE "C",
    terms             text NOT NULL,
    round             bigint NOT NULL,
    round_first_entry bigint NOT NULL,
    starts_at         bigint NOT NULL,
    paused_at         bigint,
    paused_for        bigint,
    extensions        bigint NOT NULL,
    warned            bigint NOT NULL,
    offer_paddle      bigint,
    offer_expires_at  bigint,
    unsettled_sales   bigint NOT NULL,
    relists_at        bigint,
    paddles           bigint NOT NULL,
    last_entry        bigint NOT NULL,
    last_public_entry bigint NOT NULL,
    last_entry_at     bigint NOT NULL,
    currency          text NOT NULL,
    due_at            bigint,
    listed_at         bigint NOT NULL,
    finished          bigint NOT NULL,
    sale_id           text COLLATE "C",
    lot_number        bigint,
    lot_delay         bigint,
    linked_lots       text,
    status            text COLLATE "C" NOT NULL,
    start_price       bigint NOT NULL,
    leader_paddle     bigint,
    price             bigint,
    leader_maximum    bigint,
    runner_up         bigint,
    units_taken       bigint,
    reserve_state     text NOT NULL,
    accepted_bids     bigint NOT NULL,
    shown_bids        bigint NOT NULL,
    ends_at           bigint NOT NULL,
    outcome           text
) WITH (fillfactor = 60);
CREATE INDEX IF NOT EXISTS outcry_auctions_by_deadline ON outcry_auctions (due_at, id COLLATE "POSIX") WHERE due_at IS NOT NULL;
CREATE INDEX IF NOT EXISTS outcry_auctions_by_status ON outcry_auctions (status, listed_at, id COLLATE "POSIX");
CREATE INDEX IF NOT EXISTS outcry_auctions_by_seller ON outcry_auctions (seller_id, id COLLATE "POSIX") WHERE seller_id IS NOT NULL;
CREATE UNIQUE INDEX IF NOT EXISTS outcry_auctions_by_sale ON outcry_auctions (sale_id COLLATE "POSIX", lot_number) WHERE sale_id IS NOT NULL;

-- One standing for each paddle: the only link between the log and a bidder.
CREATE TABLE IF NOT EXISTS outcry_standings (
    auction_id       text COLLATE "C" NOT NULL,
    paddle           bigint NOT NULL,
    user_id          text COLLATE "C" NOT NULL,
    bid_round        bigint,
    bid_amount       bigint,
    bid_entry        bigint,
    units            bigint,
    all_or_nothing   bigint,
    units_held       bigint,
    portions         text,
    stage            text,
    removed_in_round bigint,
    voided_bids      text,
    invited          bigint NOT NULL,
    deposit          bigint,
    payments         text,
    PRIMARY KEY (auction_id, paddle)
) WITH (fillfactor = 60);
CREATE UNIQUE INDEX IF NOT EXISTS outcry_standings_by_user ON outcry_standings (user_id COLLATE "POSIX", auction_id COLLATE "POSIX");

-- What happened, and from "status" on, how the bidding stood afterwards.
CREATE TABLE IF NOT EXISTS outcry_log (
    auction_id     text COLLATE "C" NOT NULL,
    entry          bigint NOT NULL,
    round          bigint NOT NULL,
    made_at        bigint NOT NULL,
    kind           text NOT NULL,
    paddle         bigint,
    amount         bigint,
    units          bigint,
    all_or_nothing bigint,
    units_held     bigint,
    request_id     text COLLATE "C",
    subject        bigint,
    until_at       bigint,
    terms          text,
    operator_id    text COLLATE "C",
    why            text,
    status         text NOT NULL,
    start_price    bigint NOT NULL,
    leader_paddle  bigint,
    price          bigint,
    leader_maximum bigint,
    runner_up      bigint,
    units_taken    bigint,
    reserve_state  text NOT NULL,
    accepted_bids  bigint NOT NULL,
    shown_bids     bigint NOT NULL,
    ends_at        bigint NOT NULL,
    outcome        text,
    PRIMARY KEY (auction_id, entry)
);
CREATE UNIQUE INDEX IF NOT EXISTS outcry_log_by_request ON outcry_log (auction_id COLLATE "POSIX", paddle, request_id COLLATE "POSIX")
    WHERE request_id IS NOT NULL;

CREATE TABLE IF NOT EXISTS outcry_restrictions (
    user_id text COLLATE "C" NOT NULL,
    kind    text COLLATE "C" NOT NULL,
    subject text COLLATE "C" NOT NULL,
    amount  bigint,
    version bigint NOT NULL,
    PRIMARY KEY (user_id, kind, subject)
) WITH (fillfactor = 80);
CREATE INDEX IF NOT EXISTS outcry_restrictions_by_subject ON outcry_restrictions (subject COLLATE "POSIX");

CREATE TABLE IF NOT EXISTS outcry_subscribers (
    name           text COLLATE "C" PRIMARY KEY,
    id             bigint NOT NULL,
    from_beginning bigint NOT NULL,
    backfilled     bigint NOT NULL
);

-- A row is here only while a subscriber has events of that auction to handle.
CREATE TABLE IF NOT EXISTS outcry_deliveries (
    auction_id    text COLLATE "C" NOT NULL,
    subscriber_id bigint NOT NULL,
    next_sequence bigint NOT NULL,
    last_sequence bigint NOT NULL,
    due_at        bigint NOT NULL,
    holder        bigint,
    failures      bigint NOT NULL,
    last_error    text,
    PRIMARY KEY (auction_id, subscriber_id)
) WITH (fillfactor = 60);
CREATE INDEX IF NOT EXISTS outcry_deliveries_by_due ON outcry_deliveries (subscriber_id, due_at) WHERE due_at >= 0;

CREATE TABLE IF NOT EXISTS outcry_watchlists (
    auction_id text COLLATE "C" NOT NULL,
    user_id    text COLLATE "C" NOT NULL,
    PRIMARY KEY (auction_id, user_id)
);
CREATE INDEX IF NOT EXISTS outcry_watchlists_by_user ON outcry_watchlists (user_id COLLATE "POSIX", auction_id COLLATE "POSIX");

-- Where bids came from, as keyed hashes. Paddle 0 is the seller, and a paddle has at most 16 slots.
CREATE TABLE IF NOT EXISTS outcry_traces (
    auction_id      text COLLATE "C" NOT NULL,
    paddle          bigint NOT NULL,
    slot            bigint NOT NULL,
    network_hash    text,
    device_hash     text,
    account_seconds bigint,
    expires_at      bigint NOT NULL,
    PRIMARY KEY (auction_id, paddle, slot)
);
CREATE INDEX IF NOT EXISTS outcry_traces_by_expiry ON outcry_traces (expires_at);

-- Bidders who look like shills, and what operators made of them.
CREATE TABLE IF NOT EXISTS outcry_flags (
    auction_id  text COLLATE "C" NOT NULL,
    paddle      bigint NOT NULL,
    signals     text NOT NULL,
    status      text COLLATE "C" NOT NULL,
    raised_at   bigint NOT NULL,
    operator_id text COLLATE "C",
    why         text,
    suspicious  bigint,
    opinion     text,
    version     bigint NOT NULL,
    PRIMARY KEY (auction_id, paddle)
);
CREATE INDEX IF NOT EXISTS outcry_flags_by_status ON outcry_flags (status, auction_id COLLATE "POSIX", paddle);

-- For hosts to join to their own tables. Its columns are stable, and it holds no maximum, reserve, sealed amount or bidder.
-- A clock moves without a write, so its price here is the last one taken, or else the start price.
CREATE OR REPLACE VIEW outcry_listings AS
SELECT id,
       status,
       currency,
       COALESCE(price, start_price) AS price,
       shown_bids AS bid_count,
       timestamptz '1970-01-01 00:00:00+00' + ends_at * interval '1 microsecond' AS ends_at,
       seller_id,
       sale_id,
       lot_number
FROM outcry_auctions;

CREATE TABLE IF NOT EXISTS outcry_schema_versions (
    version        integer PRIMARY KEY,
    oldest_library integer NOT NULL
);
INSERT INTO outcry_schema_versions VALUES (1, 1) ON CONFLICT DO NOTHING;
