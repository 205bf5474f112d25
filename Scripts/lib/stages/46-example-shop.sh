# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

# It builds in the root's folder, where the packages that it uses are compiled already.
build_example_shop() {
  local status=0
  swift build --package-path Executables/ExampleShop --scratch-path .build --disable-build-manifest-caching || status=$?
  # Left there, this package's plan could be taken for the root's, and the next `swift build` would skip the daemon.
  rm -f .build/debug.yaml
  return "$status"
}

# The client says where its stand-in for the provider listens, and hears the daemon's address.
run_example_shop() {
  local client acme_url findings shop=.build/debug/ExampleShop key=example-shop-admin-key
  build_example_shop
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  mkfifo "$scratch/to-client" "$scratch/from-client"
  SHOP_ADMIN_KEY=$key python Scripts/OutsideClients/example_shop.py <"$scratch/to-client" >"$scratch/from-client" &
  client=$!
  exec 3>"$scratch/to-client" 4<"$scratch/from-client"
  read -r acme_url <&4

  start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$key ACME_URL="$acme_url" ACME_KEY=acme-key \
    ACME_EVENT_SECRET=acme-secret "$shop" serve --listen 127.0.0.1:0 --database "$scratch/shop.db" \
    --allow-private-webhooks --log-level warning
  echo "$daemon_url" >&3
  wait "$client" || fail "The daemon's log:"$'\n'"$(cat "$scratch/log")"
  env -i .build/debug/ExamplePrompt --url "$daemon_url" --json reviews.list handle=tea | grep -F 'Still here' ||
    fail "The example's prompt does not list the review."

  env -i "$shop" check --database "$scratch/shop.db"
  env -i "$shop" backup --database "$scratch/shop.db" --to "$scratch/backup.db"
  env -i "$shop" check --database "$scratch/backup.db"

  # Only the module's own audit can find this, and only if the backup has its table.
  python -c 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])' "$scratch/backup.db" \
    "UPDATE reviews_entries SET customer_id = 'cus_gone'"
  if findings=$(env -i "$shop" check --database "$scratch/backup.db" 2>&1); then fail 'A spoiled backup passed.'; fi
  [[ $findings == *'Reviews: the review rev_'* ]] || fail "$findings"
}

ci_stage 'The example shop' run_example_shop
