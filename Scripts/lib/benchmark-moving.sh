# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/benchmark and daemon.sh set the variables.
# The part of the benchmark that moves a made-up shop in at two sizes, and times the lists that this fills.

moving_paths=(
  /admin/customers '/admin/customers?query=nonesuch' '/v1/admin/customers?query=quill' '/v1/admin/customers?query=nonesuch'
  '/v1/admin/customers?email=ada7@example.com' '/v1/admin/customers?updatedSince=2100-01-01T00:00:00Z'
  /v1/admin/past-orders '/v1/admin/past-orders?query=ada7@example.com' '/v1/admin/past-orders?query=nonesuch'
  '/admin/search?query=nonesuch' /v1/admin/invitations /v1/admin/import-reports /admin/gift-cards
  '/v1/admin/gift-cards?lastCharacters=ZZZZ' '/v1/admin/gift-cards?email=nobody@example.com' /v1/admin/gift-card-report
  /v1/admin/redirects /v1/admin/events /v1/admin/changes /v1/admin/stock /v1/admin/drafts '/v1/admin/drafts?status=canceled'
  /admin/invoices '/v1/admin/invoices?issuedBefore=2001-01-01T00:00:00Z' /admin
)

# made_up KIND ROWS
# Prints a file as Shopify exports it.
made_up() {
  awk -v kind="$1" -v rows="$2" 'BEGIN {
    header["customers"] = "Customer ID,First Name,Last Name,Email,Default Address Address1,Default Address City," \
      "Default Address Province Code,Default Address Country Code,Default Address Zip,Total Spent,Total Orders"
    row["customers"] = "7{n},Ada{n},Quill,ada{n}@example.com,{n} Main Street,Boston,MA,US,02101,47.50,1"
    header["order lines"] = "Name,Email,Financial Status,Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total," \
      "Created at,Lineitem quantity,Lineitem name,Lineitem price,Lineitem sku,Shipping Name,Shipping Address1," \
      "Shipping City,Shipping Zip,Shipping Province,Shipping Country"
    row["order lines"] = "#1{half},ada{half}@example.com,paid,fulfilled,USD,40.00,5.00,2.50,47.50,2024-05-01 10:00:00 +0000," \
      "1,Linen shirt {n},20.00,SKU-{n},Ada Quill,1 Main Street,Boston,02101,MA,US"
    header["counts"] = "Handle,SKU,Location,On hand (new)"
    row["counts"] = "item-{n},SKU-{n},Shop,999999"
    header["gift cards"] = "Id,Last Characters,Email,Current Balance"
    row["gift cards"] = "1{n},ab12,ada{n}@example.com,5.00"
    header["redirects"] = "Redirect from,Redirect to"
    row["redirects"] = "/old-{n},/products/item-{n}"
    print header[kind]
    for (i = 0; i < rows; i++) {
      line = row[kind]
      gsub(/[{]n[}]/, i, line)
      gsub(/[{]half[}]/, int(i / 2), line)
      print line
    }
  }'
}

# move_in ROWS
move_in() {
  local kind began
  open_shop "$1"
  for kind in customers 'order lines' counts 'gift cards' redirects; do
    made_up "$kind" "$1" >"$work/moving.csv"
    began=$EPOCHREALTIME
    "$programs/shop" --url "$daemon_url" import "$work/moving.csv" >"$work/report" 2>&1 || fail "$(tail "$work/report")"
    report "$1 $kind" null "\\($EPOCHREALTIME - $began | tenths) s, $(memory VmHWM) MiB at most"
    stop_daemon
    serve
  done
  # A tenth as many drafts, and a second of invoiced orders for each 10,000 rows.
  admin POST "/v1/admin/drafts#[1-$(($1 / 10))]" '{"items": [{"variant": "SKU-1"}]}' >/dev/null
  admin PATCH /v1/admin/invoice-settings '{"enabled": true, "seller": {"name": "Benchmark", "taxNumber": "12-345",
    "address": {"line1": "2 Dock Rd", "city": "Portland", "country": "US"}}}' >/dev/null
  load journey "seconds=$(($1 / 10000))" >/dev/null
  stop_daemon
}

part_moving() {
  local size
  for size in 10000 100000; do
    move_in "$size"
    time_on_both "$size" "${moving_paths[@]}"
  done
  echo 'With 10,000 rows of each kind, and with ten times those: ms on SQLite, and on PostgreSQL'
  print_growth "${moving_paths[@]}"
}
