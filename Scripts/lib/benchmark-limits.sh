# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/benchmark and daemon.sh set the variables.
# shellcheck disable=SC2016 # The backslashes and dollars in single quotes are jq's.
# The part of the benchmark that sends each long request at a tenth of its limit, at the limit, and far past it.

# Each is a limit, a method, a path under /v1/admin, and a body in jq, where `each` gives the items' numbers.
limited_requests=(
  '5000 PUT collections/linen {title: "Linen", products: [each | "item-\(.)"]}'
  '5000 POST price-changes {items: [each | {variant: sku, currency: "USD", amount: $size}]}'
  '5000 POST stock-counts {items: [each | {variant: sku, onHand: ($size + 1000)}]}'
  '5000 POST variant-updates {items: [each | {variant: sku, prices: {USD: ($size + 1)}, onHand: ($size + 2000)}]}'
  '5000 POST tax-class-changes {taxClass: "class-\($size)", products: [each | "item-\(.)"]}'
  '1000 POST stock-transfers {from: "default", to: "quay", items: [each | {variant: sku, quantity: 1}]}'
  '10000 PUT price-lists/sale {currency: "USD", prices: [each | {variant: sku, amount: 400}]}'
  '1000 PATCH wording/de {phrases: [each | {phrase: "Phrase \(.)", text: "Satz \($size)"}]}'
  '2048 PUT products/many {title: "Many", variants: [each | {options: [{name: "Size", value: "\(.)"}], prices: {USD: $size}}]}'
  '500 POST drafts {items: [each | {variant: sku}]}'
)

# timed METHOD PATH
# Sends standard input, and prints the status and the milliseconds. The reply is left in $work/reply.
timed() {
  curl -sS --noproxy '*' -X "$1" -H "Authorization: Bearer $SHOP_ADMIN_KEY" --json @- -o "$work/reply" \
    -w '%{http_code} %{time_total}' "$daemon_url$2" | awk '{ printf "  %s %6.0f", $1, $2 * 1000 }'
}

# sell LINES
# Prints an order of so many lines, paid and sent.
sell() {
  local draft
  draft=$(admin POST /v1/admin/drafts "$(jq -cn "{pickup: true, taxPlace: {country: \"US\"}, email: \"ada@example.com\",
    items: [range($1) | {variant: \"SKU-\\(.)\"}]}")" | jq -r .id)
  admin GET "/v1/orders/$(admin POST "/v1/admin/drafts/$draft/mark-paid" '{"fulfill": true}' | jq -r .orderId)"
}

# ask_back ORDER
ask_back() {
  jq -c '{lines: [.lines[] | {lineId: .id, quantity: 1}]}' <<<"$1" | timed POST "/v1/orders/$(jq -r .id <<<"$1")/returns"
}

time_a_whole_return() {
  local lines id step
  echo 'A return of every line: status and ms to ask for it, and to approve, receive and refund it'
  for lines in 50 500; do
    ask_back "$(sell "$lines")"
    id=$(jq -r .id "$work/reply")
    for step in approve receive refund; do timed POST "/v1/admin/returns/$id/$step" <<<'{}'; done
    echo "  $lines lines"
  done
}

time_the_returns() {
  local made=0 size paths=(/admin/returns /v1/admin/returns '/v1/admin/returns?status=declined')
  echo "The returns' lists: ms for ${paths[*]}"
  for size in 100 1000; do
    for (( ; made < size; made++)); do ask_back "$(sell 1)" >/dev/null; done
    stop_daemon
    echo "  $(time_paths "${paths[@]}" | xargs)  $size returns"
    serve
  done
}

part_limits() {
  local request limit method path body size
  open_shop 10000
  admin PUT /v1/admin/locations/quay '{"name": "Quay"}' >/dev/null
  echo 'A tenth of the limit, the limit, and ten times it: status and ms'
  for request in "${limited_requests[@]}"; do
    read -r limit method path body <<<"$request"
    for size in $((limit / 10)) "$limit" $((limit * 10)); do
      jq -cn --argjson size "$size" 'def each: range($size); def sku: "SKU-\(.)"; '"$body" | timed "$method" "/v1/admin/$path"
    done
    echo "  $limit $path"
  done
  time_a_whole_return
  time_the_returns
  close_shop
}
