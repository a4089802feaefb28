-- The marketplace's own tables. The same statements run on H2, PostgreSQL, MySQL and MariaDB.

CREATE TABLE IF NOT EXISTS shop_products (
    id          VARCHAR(100)  NOT NULL PRIMARY KEY,
    title       VARCHAR(200)  NOT NULL,
    description VARCHAR(1000) NOT NULL,
    category    VARCHAR(40)   NOT NULL,
    picture     VARCHAR(40)   NOT NULL
);

CREATE TABLE IF NOT EXISTS shop_sales (
    id          VARCHAR(100)  NOT NULL PRIMARY KEY,
    title       VARCHAR(200)  NOT NULL,
    description VARCHAR(1000) NOT NULL,
    listed_at   BIGINT        NOT NULL
);

-- The key is the Sold event's identity. Lot and winner would not do: a voided sale can be followed by another, and
-- someone who takes from a clock at two prices wins twice.
CREATE TABLE IF NOT EXISTS shop_orders (
    lot      VARCHAR(100) NOT NULL,
    sale     BIGINT       NOT NULL,
    winner   VARCHAR(40)  NOT NULL,
    units    INTEGER      NOT NULL,
    price    BIGINT       NOT NULL,
    currency CHAR(3)      NOT NULL,
    state    VARCHAR(10)  NOT NULL,
    sold_at  BIGINT       NOT NULL,
    PRIMARY KEY (lot, sale)
);
