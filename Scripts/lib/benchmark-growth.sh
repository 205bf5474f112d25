# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/benchmark and daemon.sh set the variables.
# The part of the benchmark that times each list in one shop, and in one with ten times the data.

growth_paths=(
  / '/?query=linen' '/?query=linen+nonesuch' '/v1/products?sort=priceHigh&inStock=true' '/v1/products?query=shirt&sort=title'
  /v1/tags /admin /admin/orders /admin/products '/v1/admin/products?query=linen' '/v1/admin/products?query=nonesuch'
  '/v1/admin/products?status=draft' /v1/admin/low-stock '/v1/admin/sales?days=90' '/v1/admin/orders?status=open'
  '/v1/admin/orders?status=completed' '/v1/admin/orders?paymentStatus=pending' '/v1/admin/orders?fulfillmentStatus=partial'
  '/v1/admin/orders?email=nobody@example.com' '/v1/admin/orders?placedBefore=2001-01-01T00:00:00Z'
  '/v1/admin/orders?placedFrom=2001-01-01T00:00:00Z' '/v1/admin/orders?placedFrom=2001-01-01T00:00:00Z&paymentStatus=refunded'
  '/v1/admin/exports/orders?from=2001-01-01T00:00:00Z&before=2002-01-01T00:00:00Z' /v1/admin/payments
  '/v1/admin/payments?status=pending' /v1/admin/mail '/v1/admin/mail?status=failed'
)

# time_paths PATH...
# Prints the median milliseconds of each path, a line each.
time_paths() {
  local path header
  serve
  for path in "$@"; do
    echo "$path" >"$work/paths"
    header="Cookie: shop_admin=$SHOP_ADMIN_KEY"
    if [[ $path == /v1/* ]]; then header="Authorization: Bearer $SHOP_ADMIN_KEY"; fi
    load browse shoppers=1 seconds=1 "paths=$work/paths" "header=$header" | jq .median.get
  done
  stop_daemon
}

# time_on_both SIZE PATH...
time_on_both() {
  time_paths "${@:2}" >"$work/sqlite-$1"
  move_to_postgres
  time_paths "${@:2}" >"$work/postgres-$1"
  remove_postgres
}

# print_growth PATH...
print_growth() {
  printf '%s\n' "$@" | paste - "$work"/{sqlite,postgres}-{10000,100000} |
    awk '{ printf "  %5.2f %5.2f (%.1f times)  %5.2f %5.2f (%.1f times)  %s\n", $2, $3, $3 / $2, $4, $5, $5 / $4, $1 }'
}

part_growth() {
  local size
  for size in 10000 100000; do
    open_shop "$size"
    add_old_orders $((size * 2))
    time_on_both "$size" "${growth_paths[@]}"
  done
  echo 'With 10,000 products and 20,000 orders, and with ten times those: ms on SQLite, and on PostgreSQL'
  print_growth "${growth_paths[@]}"
}

part_admin() {
  local report days paths=(
    /admin /admin/orders '/admin/orders?oldestFirst=true&status=completed' '/admin/orders?query=12345@example.com'
    '/admin/orders?query=nonesuch' /admin/products '/admin/products?sort=newest&query=linen'
    '/admin/products?sort=oldest&status=draft' /admin/prices /admin/stock '/admin/stock?query=SKU-9999' /admin/customers
    '/v1/admin/buyers?sort=spent' '/admin/search?query=linen' '/admin/search?query=4242' '/admin/search?query=nonesuch'
    "/v1/admin/orders?updatedSince=$(date -u -d '1 day ago' +%FT%TZ)" '/v1/admin/products?updatedSince=2100-01-01T00:00:00Z'
    /admin/returns /admin/drafts /admin/gift-cards /admin/payments /admin/mail /admin/collections /admin/promotions
  )
  for report in sales products tax discounts refunds payments; do
    for days in 7 30 365; do paths+=("/admin/reports?report=$report&from=$(date -u -d "$days days ago" +%F)"); done
  done
  open_shop 100000
  add_old_orders 1000000
  time_paths "${paths[@]}" >"$work/admin"
  serve
  jq -cn '{items: [range(5000) | {variant: "SKU-\(. * 20)", prices: {USD: (700 + .)}, onHand: .}]}' >"$work/batch"
  curl -fsS -o /dev/null -w '%{time_total} s for 5,000 prices and counts in one request\n' --json "@$work/batch" \
    -H "Authorization: Bearer $SHOP_ADMIN_KEY" "$daemon_url/v1/admin/variant-updates"
  stop_daemon
  echo 'The admin with 100,000 products and 1,000,000 orders: ms on SQLite'
  printf '%s\n' "${paths[@]}" | paste "$work/admin" - | awk '{ printf "  %6.1f  %s\n", $1, $2 }'
}
