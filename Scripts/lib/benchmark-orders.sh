# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/benchmark and daemon.sh set the variables.
# shellcheck disable=SC2016 # The backslashes and dollars in single quotes are jq's.
# The benchmark's parts that place orders. Each has a new shop, and ends by checking its books.

# shellcheck disable=SC2034 # Scripts/benchmark reads it.
order_parts=(start latency same-variant keys cart rates overload postgres large growth admin moving limits)

# admin METHOD PATH [BODY]
admin() {
  curl -fsS --noproxy '*' -X "$1" -H "Authorization: Bearer $SHOP_ADMIN_KEY" -H 'Content-Type: application/json' \
    ${3:+--data "$3"} "$daemon_url$2"
}

serve() {
  start_daemon "$work/log" "$programs/shopd" serve --listen 127.0.0.1:0 --database "$database" --test-payments \
    --rate-limit off
}

# open_shop PRODUCTS [DATABASE]
open_shop() {
  database=${2:-$work/shop.db}
  rm -f "$work"/shop.db* "$work/log"
  awk -v products="$1" 'BEGIN {
    print "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Inventory Tracker," \
      "Variant Inventory Qty,Variant Price"
    for (i = 0; i < products; i++)
      printf "item-%d,Linen shirt %d,Size,M,SKU-%d,250,shopify,1000000,%d.%02d\n", i, i, i, 5 + i % 97, i % 100
  }' >"$work/products.csv"
  serve
  "$programs/shop" --url "$daemon_url" import "$work/products.csv" >/dev/null 2>>"$work/log"
  admin PUT /v1/admin/markets/default '{"currency": "USD", "countries": ["US"],
    "taxRates": [{"name": "Sales tax", "country": "US", "percent": "8.875", "onShipping": true}],
    "shippingMethods": [{"id": "standard", "name": "Standard", "price": 500}]}' >/dev/null
  admin PUT /v1/admin/promotions/ten '{"kind": "percent", "percent": "10"}' >/dev/null
  # The import's memory is not the orders'.
  stop_daemon
  serve
}

close_shop() {
  stop_daemon
  "$programs/shopd" check --database "$database" >"$work/check" || fail "$(head "$work/check")"
}

start_postgres() {
  chmod a+x "$work"
  postgres_url=$("$root/Scripts/test-postgres" start "$work/postgres")
}

move_to_postgres() {
  start_postgres
  "$programs/shopd" copy --from "$database" --to "$postgres_url" >"$work/copy" 2>&1 || fail "$(tail "$work/copy")"
  database=$postgres_url
}

remove_postgres() {
  "$root/Scripts/test-postgres" stop "$work/postgres"
  rm -rf "$work/postgres"
}

# load SCENARIO SETTING...
load() {
  "$tools/load" "scenario=$1" "port=${daemon_url##*:}" "daemon=$daemon_pid" "seconds=$seconds" "${@:2}"
}

# report LABEL FIGURES TEMPLATE, where TEMPLATE is the inside of a jq string.
report() {
  printf '%-34s %s\n' "$1" "$(jq -r --argjson usual "${usual:-null}" --argjson baseline "${baseline:-null}" '
    def tenths: . * 10 | round / 10;
    def percent(whole): "\(. / whole * 100 | round)%";
    def orders: "\(.journeysPerSecond | round) orders/s";
    def share: "\(orders), \(.journeysPerSecond | percent($usual.journeysPerSecond)) of the first";
    def steps: to_entries | map("\(.key) \(.value | tenths)") | join(", ");
    "'"$3"'"' <<<"$2")"
}

# memory FIELD, in MiB
memory() { awk -v field="$1:" '$1 == field { printf "%d", $2 / 1024 + 0.5 }' "/proc/$daemon_pid/status"; }

# Work that orders have left for later, and that has not been paid for in CPU time yet.
jobs_waiting() { admin GET /metrics | sed -n 's/^shopd_jobs_waiting //p'; }

# Every other part is set beside these two.
measure_baseline_and_journey() {
  start_daemon "$work/log" "$tools/baseline" "$work/baseline.db"
  baseline=$(load baseline)
  stop_daemon
  report Baseline "$baseline" '\(.requestsPerSecond | round) requests/s, \(.daemonCPU * 1000 | round) µs of CPU each'
  open_shop 1000
  local idle
  idle=$(memory VmRSS)
  usual=$(load journey)
  report 'SQLite, 64 shoppers' "$usual" \
    '\(orders), \(.requestsPerSecond | percent($baseline.requestsPerSecond)) of the baseline in requests'
  report '  CPU for each order' "$usual" '\(.daemonCPU | tenths) ms; the load generator \(.ownCPU | tenths) ms'
  report '  jobs waiting at the end' null "$(jobs_waiting)"
  report '  memory' null "$idle MiB idle, $(memory VmHWM) MiB at most"
  close_shop
}

part_start() {
  local began times=()
  open_shop 1000
  stop_daemon
  for _ in {1..11}; do
    began=$EPOCHREALTIME
    exec 3< <(exec "$programs/shopd" serve --listen 127.0.0.1:0 --database "$database" --log-level error)
    daemon_pid=$!
    read -r _ <&3
    times+=("($EPOCHREALTIME - $began) * 1000")
    stop_daemon
    exec 3<&-
  done
  report 'Start to ready' null "\\([$(IFS=,; echo "${times[*]}")] | sort[5] | round) ms, the median of 11"
}

part_latency() {
  local figures
  open_shop 1000
  figures=$(load journey "rate=$(jq '.journeysPerSecond / 2 | ceil' <<<"$usual")")
  report 'At half of that rate' "$figures" '\(orders)'
  report '  median, ms' "$figures" '\(.median | steps)'
  report '  p99, ms' "$figures" '\(.p99 | steps)'
  close_shop
}

# compare LABEL SETTING...
compare() {
  local figures
  figures=$(load journey "${@:2}")
  report "$1" "$figures" '\(share), \(.daemonCPU | tenths) ms of CPU each'
}

part_same-variant() {
  open_shop 1000
  compare 'One variant in every cart' sharesVariant=true
  close_shop
}

part_keys() {
  open_shop 1000
  compare 'With idempotency keys' sendsKeys=true
  close_shop
}

part_cart() {
  local small large seconds=$((seconds / 4 + 1))
  open_shop 1000
  small=$(load largeCart shoppers=1 lines=50)
  large=$(load largeCart shoppers=1 lines=500)
  report 'A cart of 500 lines against 50' "[$small, $large]" \
    '\(map(.median | add) | "\(.[1] | round) ms against \(.[0] | tenths), \(.[1] / .[0] | tenths) times")'
  close_shop
}

# open_checkouts RATES, which stops the daemon. Reading an open checkout prices its cart, and each is at another ZIP.
open_checkouts() {
  local zip cart
  open_shop 1000 "$work/rates-$1.db"
  { echo ZIP,Rate && seq -f '%g,8.25' 10000 $((9999 + $1)); } >"$work/rates.csv"
  "$programs/shop" --url "$daemon_url" import "$work/rates.csv" >/dev/null 2>>"$work/log"
  for zip in $(seq 10000 200 49999); do
    cart=$(admin POST /v1/carts '{"items": [{"variant": "SKU-1"}, {"variant": "SKU-2"}, {"variant": "SKU-3"}]}' | jq -r .id)
    admin POST /v1/checkouts '{"cartId": "'"$cart"'", "email": "a@example.com", "shippingAddress":
      {"name": "A", "line1": "1", "city": "A", "postcode": "'"$zip"'", "country": "US"}}' | jq -r '"/v1/checkouts/\(.id)"'
  done >"$work/checkouts-$1"
  stop_daemon
}

part_rates() {
  local count figures=()
  open_checkouts 1
  open_checkouts 40000
  for count in 1 40000 1 40000 1 40000; do
    database=$work/rates-$count.db
    serve
    figures+=("$(load browse shoppers=16 seconds=$((seconds / 4 + 1)) "paths=$work/checkouts-$count" 'header=Accept: */*')")
    stop_daemon
  done
  report '40,000 tax rates against 1' "$(printf '%s\n' "${figures[@]}" | jq -s 'map(.daemonCPU)')" \
    '\(([.[1, 3, 5]] | sort[1]) / ([.[0, 2, 4]] | sort[1]) * 100 | round / 100) times the CPU to price a cart'
}

part_overload() {
  local figures
  open_shop 1000
  figures=$(ulimit -n 4096 && load journey shoppers=2000 expectsRefusals=true)
  report '2,000 shoppers' "$figures" "\\(share), $(memory VmHWM) MiB at most"
  report '  refused with 503' "$figures" '\(.count.refused // 0), in \(.median.refused // 0 | tenths) ms at the median'
  report '  p99, ms' "$figures" '\(.p99 | steps)'
  close_shop
}

part_postgres() {
  start_postgres
  open_shop 1000 "$postgres_url"
  compare PostgreSQL
  compare '  one variant in every cart' sharesVariant=true
  close_shop
  remove_postgres
}

# add_old_orders COUNT [CHECKOUT], which stops the daemon.
# Placing them would take too long, so one that has been sent is copied. Such a shop's books are not checked.
add_old_orders() {
  local order
  require_packages command:sqlite3:sqlite3:sqlite
  load journey shoppers=1 rate=1 seconds=1 >/dev/null
  order=$(admin GET /v1/admin/orders | jq -r '.items[0].id')
  admin POST "/v1/admin/orders/$order/fulfillments" '{}' >/dev/null
  stop_daemon
  sqlite3 -bail -cmd ".parameter set :orders $1" "$database" <"${2:-$root}/Scripts/Benchmark/old-orders.sql" >/dev/null
  sync "$database"
}

# The two shops take turns, since the machine's own speed drifts by more than they differ.
part_large() {
  local figures=()
  open_shop 100000 "$work/large.db"
  add_old_orders 1000000
  for _ in 1 2 3; do
    open_shop 1000
    figures+=("$(load journey)")
    stop_daemon
    database=$work/large.db
    serve
    figures+=("$(load journey products=100000)")
    stop_daemon
  done
  rm "$work"/large.db*
  report '100,000 products, 1,000,000 orders' "$(printf '%s\n' "${figures[@]}" | jq -s 'map(.journeysPerSecond)')" \
    '\(([.[1, 3, 5]] | sort[1]) as $large | ([.[0, 2, 4]] | sort[1]) as $small
      | "\($large | round) orders/s, \($large | percent($small)) of the small shop")'
}

part_soak() {
  local minute figures sizes seconds=60
  open_shop 1000
  for minute in {1..10}; do
    figures=$(load journey sendsKeys=true)
    sizes="log $(($(wc -c <"$database-wal") >> 20)) MiB, database $(($(wc -c <"$database") >> 20)) MiB"
    report "Minute $minute" "$figures" "\\(orders), $(memory VmRSS) MiB in memory, $sizes, $(jobs_waiting) jobs waiting"
  done
  close_shop
}

build_load_generator() {
  local options=(--package-path "$root/Scripts/Benchmark" --scratch-path "$root/.build/benchmark" -c release)
  swift build "${options[@]}" --static-swift-stdlib >&2
  tools=$(swift build "${options[@]}" --show-bin-path)
  echo "$(nproc) cores:$(sed -n 's/^model name[^:]*://p' /proc/cpuinfo | head -n 1); runs of $seconds s"
}

# benchmark_orders PART...
benchmark_orders() {
  local part
  build_load_generator
  measure_baseline_and_journey
  for part; do "part_$part"; done
  echo 'The books balanced after each run that was checked.'
}
