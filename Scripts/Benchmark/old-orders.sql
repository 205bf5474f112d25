-- Copies a shop's only order :orders times, with its payment and its use of a promotion, spread over 347 days.
-- The last 30 days' keep their carts, checkouts and mail too, as they would in a real shop.
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
BEGIN;

CREATE TEMP TABLE copies AS
WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :orders),
  ages AS (SELECT (:orders + 1 - n) * (30000000000 / :orders) AS age FROM numbers),
  times AS (SELECT age, printf('%012x', placed_at - age) AS time FROM ages CROSS JOIN orders_orders)
SELECT age, 'ord_' || lower(hex(randomblob(16))) AS order_id,
  'chk_' || lower(hex(randomblob(16))) AS checkout, 'pay_' || time || lower(hex(randomblob(10))) AS payment,
  'cart_' || lower(hex(randomblob(16))) AS cart, time || lower(hex(randomblob(10))) AS event,
  abs(random() % 1000000) || '@example.com' AS buyer_email
FROM times;
CREATE TEMP TABLE the_order AS SELECT * FROM orders_orders;
CREATE TEMP TABLE the_payment AS SELECT * FROM payments_attempts;
CREATE TEMP TABLE the_use AS SELECT * FROM pricing_uses;
CREATE TEMP TABLE the_cart AS SELECT * FROM cart_carts;
CREATE TEMP TABLE the_checkout AS SELECT * FROM checkout_checkouts;
CREATE TEMP TABLE the_mail AS SELECT * FROM notifications_outbox LIMIT 1;
CREATE TEMP TABLE recent AS SELECT * FROM copies WHERE age < 30 * 86400000;

INSERT INTO orders_orders (id, checkout_id, payment_id, placed_at, email_key, status, payment_status,
  fulfillment_status, sale, history, currency, paid, refunded, digested_in)
SELECT order_id, checkout, payment, placed_at - age, buyer_email, status, payment_status,
  fulfillment_status, sale, history, currency, paid, refunded, 'UTC'
FROM copies CROSS JOIN the_order;

INSERT INTO orders_buyers (email, words, latest, orders, spent, buyer)
SELECT email_key, upper(replace(replace(email_key, '@', ''), '.', '')) || ' ADA', MAX(placed_at), COUNT(*), SUM(paid),
  json_object('email', email_key, 'orders', COUNT(*), 'spent', json_object(currency, SUM(paid)),
    'lastOrderAt', strftime('%Y-%m-%dT%H:%M:%SZ', MAX(placed_at) / 1000, 'unixepoch'))
FROM orders_orders WHERE digest IS NULL AND digested_in = 'UTC' GROUP BY email_key;

-- Each order is reported as one line. Sales follow Zipf's law: the nth product sells 1/n of what the first does.
CREATE TEMP TABLE lines AS
SELECT date(placed_at / 1000, 'unixepoch') AS day, currency, paid,
  CAST(pow((SELECT COUNT(*) FROM catalog_products), abs(random() % 1000000) / 1e6) AS INT) AS product,
  'US-' || char(65 + abs(random() % 7), 65 + abs(random() % 7)) AS place
FROM orders_orders WHERE digest IS NULL AND digested_in = 'UTC' LIMIT -1 OFFSET 0;
INSERT OR REPLACE INTO orders_figures
SELECT 'products', day, currency, 'Linen shirt ' || product, 'SKU-' || product, COUNT(*), SUM(paid), 0
FROM lines GROUP BY day, currency, product
UNION ALL SELECT 'tax', day, currency, place, detail, COUNT(*), SUM(paid), 0
FROM lines CROSS JOIN (SELECT '' AS detail UNION SELECT 'Sales tax 8.875%') GROUP BY day, currency, place, detail
UNION ALL SELECT report, day, currency, COALESCE(name, day), '', COUNT(*), SUM(paid), 0
FROM lines CROSS JOIN (
  SELECT 'sales' AS report, NULL AS name UNION SELECT 'refunds', NULL
  UNION SELECT 'discounts', 'ten' UNION SELECT 'payments', 'test')
GROUP BY report, day, currency;
INSERT OR REPLACE INTO orders_product_bounds
SELECT currency, name, detail, SUM(amount) FROM orders_figures WHERE report = 'products' GROUP BY 1, 2, 3;

DELETE FROM orders_sales;
DELETE FROM orders_sales_changes;
INSERT INTO orders_sales
SELECT placed_at / 900000 * 900000, currency, COUNT(*), 0, SUM(paid), 0 FROM orders_orders GROUP BY 1, 2;

INSERT INTO payments_attempts (id, checkout_id, provider, reference, status, amount, currency, email, created_at)
SELECT payment, checkout, provider, 'ok_' || payment, status, amount, currency, email, created_at - age
FROM copies CROSS JOIN the_payment;

INSERT INTO pricing_uses (holder, promotion_id, buyer, is_ordered)
SELECT order_id, promotion_id, buyer_email, 1 FROM copies CROSS JOIN the_use;
UPDATE pricing_use_counts SET uses = uses + :orders;

INSERT INTO cart_carts (id, version, market, lines, codes, metadata, expires_at)
SELECT cart, version, market, lines, codes, metadata, expires_at - age FROM recent CROSS JOIN the_cart;

INSERT INTO checkout_checkouts (id, cart_id, state, email, shipping_address, frozen, order_id, email_key, updated_at,
  return_key)
SELECT checkout, cart, state, buyer_email, shipping_address, frozen, recent.order_id, buyer_email, updated_at - age,
  lower(hex(randomblob(16)))
FROM recent CROSS JOIN the_checkout;

INSERT INTO notifications_outbox (id, receiver, cause, type, payload, status, created_at, expires_at, about)
SELECT 'msg_' || event, receiver, event, type, payload, status, created_at - age, expires_at - age, order_id
FROM recent CROSS JOIN the_mail;

COMMIT;
