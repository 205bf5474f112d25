# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

test_mirror() {
  local database
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d /tmp/shopd-mirror.XXXXXX)
  cluster=$(mktemp -d /tmp/shopd-postgres.XXXXXX)
  trap 'stop_daemon; Scripts/test-postgres stop "$cluster"; rm -rf "$scratch" "$cluster"' EXIT
  export SHOP_ADMIN_KEY=mirror-client-admin-key
  for database in "$scratch/shop.db" "$(Scripts/test-postgres start "$cluster")"; do
    start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$SHOP_ADMIN_KEY "${shopd:?}" serve \
      --listen 127.0.0.1:0 --database "$database" --test-payments --rate-limit off --log-level error
    python Scripts/OutsideClients/mirror.py "$daemon_url" Scripts/ReleasedAPI/0.1.0/openapi.json ||
      fail "The daemon's log:"$'\n'"$(cat "$scratch/log")"
    stop_daemon
  done
}

ci_stage 'A generated client mirrors a changing shop, on both databases' test_mirror
