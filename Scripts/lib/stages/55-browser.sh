# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

test_in_browser() {
  local script key=browser-test-admin-key
  require_packages command:chromium:chromium:chromium
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$key "${shopd:?}" serve \
    --listen 127.0.0.1:0 --database "$scratch/shop.db" --demo --log-level warning
  # The last one closes the shop.
  for script in browser after_sale daily_work storefront; do
    SHOP_ADMIN_KEY=$key python "Scripts/OutsideClients/$script.py" "$daemon_url" "$(command -v chromium)" ||
      fail "The daemon's log:"$'\n'"$(cat "$scratch/log")"
  done
}

test_first_week() {
  require_packages command:chromium:chromium:chromium command:caddy:caddy:caddy
  use_python Scripts/OutsideClients
  python Scripts/OutsideClients/first_week.py "${shopd:?}" "$(command -v chromium)"
}

test_roaster() {
  local key=browser-test-admin-key
  require_packages command:chromium:chromium:chromium command:pdftotext:poppler-utils:poppler command:zbarimg:zbar-tools:zbar
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$key "${shopd:?}" serve \
    --listen 127.0.0.1:0 --database "$scratch/shop.db" --currency EUR --vies-url off --log-level warning
  SHOP_ADMIN_KEY=$key python Scripts/OutsideClients/roaster.py "$daemon_url" "$(command -v chromium)" ||
    fail "The daemon's log:"$'\n'"$(cat "$scratch/log")"
}

ci_stage 'The storefront and the admin, in Chromium' test_in_browser
ci_stage "From shopd setup through a shop's first week, behind Caddy" test_first_week
ci_stage "A German roaster's shop, in Chromium" test_roaster
