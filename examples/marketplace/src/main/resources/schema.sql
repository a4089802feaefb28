-- The marketplace's own tables. The same statements run on H2, PostgreSQL, MySQL and MariaDB.

CREATE TABLE IF NOT EXISTS shop_products (
    id          VARCHAR(100)  NOT NULL PRIMARY KEY,
    title       VARCHAR(200)  NOT NULL,
    description VARCHAR(1000) NOT NULL,
    category    VARCHAR(40)   NOT NULL,
    picture     VARCHAR(40)   NOT NULL
);

-- The key is the Sold event's identity. The lot alone would not do: a voided sale can be followed by another.
CREATE TABLE IF NOT EXISTS shop_orders (
    lot      VARCHAR(100) NOT NULL,
    sale     BIGINT       NOT NULL,
    winner   VARCHAR(40)  NOT NULL,
    price    BIGINT       NOT NULL,
    currency CHAR(3)      NOT NULL,
    state    VARCHAR(10)  NOT NULL,
    sold_at  BIGINT       NOT NULL,
    PRIMARY KEY (lot, sale)
);
