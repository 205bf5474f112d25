# shellcheck shell=bash
# Usage: full-disk.sh SHOPD, in a mount namespace of its own.
# Places orders until a real disk is full, makes room, and checks that the same daemon goes on and has lost nothing.
set -euo pipefail
# shellcheck source=Scripts/lib/setup.sh
source Scripts/lib/setup.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

shopd=$1 key=full-disk-test-admin-key
scratch=$(mktemp -d)
disk=$scratch/disk
mkdir "$disk"
mount -t tmpfs -o size=32m tmpfs "$disk"
trap 'stop_daemon; umount "$disk"; rm -rf "$scratch"' EXIT

# send METHOD PATH [BODY]: succeeds with the reply in $scratch/reply, or fails on a 503. Anything else ends the test.
send() {
  local status
  status=$(curl -sS --noproxy '*' -o "$scratch/reply" -w '%{http_code}' -X "$1" -H "Authorization: Bearer $key" \
    ${3:+--data "$3"} "$daemon_url$2")
  [[ $status == 20[01] || $status == 503 ]] || fail "$1 $2 gave $status: $(cat "$scratch/reply")"
  [[ $status != 503 ]]
}

reply() { jq -c -r "$1" "$scratch/reply"; }

buy() {
  send POST /v1/carts '{"items": [{"variant": "TEE-M"}]}' &&
    send POST /v1/checkouts "$(reply '{cartId: .id, email: "ada@example.com",
      shippingAddress: {name: "Ada", line1: "1 Main St", city: "Portland", country: "US"}}')" &&
    send POST "/v1/checkouts/$(reply .id)/complete" \
      "$(reply '{expectedTotal: .totals.total, payment: {provider: "test", token: "ok"}}')" &&
    reply .orderId >>"$scratch/orders"
}

start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$key "$shopd" serve --listen 127.0.0.1:0 --database "$disk/shop.db" \
  --demo --log-level warning
send PUT /v1/admin/stock/TEE-M '{"onHand": 1000}'

# Each round leaves a little more room, so that the disk fills at another step.
for spare in 0 100 200 300 400 500; do
  buy || fail "No order could be placed with room on the disk: $(cat "$scratch/reply")"
  head -c "${spare}K" /dev/zero >"$disk/spare"
  cat /dev/zero >"$disk/filler" 2>/dev/null || true
  rm "$disk/spare"
  refusals=0
  for _ in {1..150}; do
    buy || ((++refusals < 3)) || break
  done
  ((refusals > 0)) || fail 'The disk never filled.'
  send GET /v1/products || fail 'The catalog could not be read while the disk was full.'
  if send GET /readyz; then fail 'The daemon was ready while the disk was full.'; fi
  rm "$disk/filler"
done

buy || fail 'The daemon did not recover.'
for _ in {1..300}; do
  if send GET /readyz; then break; fi
  sleep 0.1
done
send GET /readyz || fail 'The daemon did not become ready again.'
while read -r order; do send GET "/v1/orders/$order"; done <"$scratch/orders"
stop_daemon
echo "$(wc -l <"$scratch/orders") orders were acknowledged, and all are there."
"$shopd" check --database "$disk/shop.db"
