# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

test_invoices() {
  local key=invoice-test-admin-key
  require_packages command:pdftotext:poppler-utils:poppler
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$key "${shopd:?}" serve --listen 127.0.0.1:0 \
    --database "$scratch/shop.db" --currency EUR --test-payments --rate-limit off --vies-url off --log-level warning
  SHOP_ADMIN_KEY=$key python Scripts/OutsideClients/invoices.py "$daemon_url" ||
    fail "The daemon's log:"$'\n'"$(cat "$scratch/log")"
}

ci_stage 'Random invoices against EN 16931' test_invoices
