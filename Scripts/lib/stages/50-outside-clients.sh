# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

# Each side listens on a free port, so they trade addresses: the client says its mail server's, and hears the daemon's.
test_notifications() {
  local client smtp_url key=outside-clients-admin-key
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  mkfifo "$scratch/to-client" "$scratch/from-client"
  SHOP_ADMIN_KEY=$key python Scripts/OutsideClients/notifications.py <"$scratch/to-client" >"$scratch/from-client" &
  client=$!
  exec 3>"$scratch/to-client" 4<"$scratch/from-client"
  read -r smtp_url <&4

  # With an empty environment, no setting of a real shop can reach this one.
  start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$key SHOP_SMTP_URL="$smtp_url" "${shopd:?}" serve \
    --listen 127.0.0.1:0 --database "$scratch/shop.db" --test-payments --allow-private-webhooks \
    --public-url https://shop.example --log-level warning
  echo "$daemon_url" >&3
  wait "$client" || fail "The daemon's log:"$'\n'"$(cat "$scratch/log")"
}

ci_stage 'Python lint and types' lint_python Scripts/OutsideClients
ci_stage 'Webhooks and mail, read by outside clients' test_notifications
