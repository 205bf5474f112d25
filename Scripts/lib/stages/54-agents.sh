# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

test_agents() {
  require_packages command:chromium:chromium:chromium
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  export SHOP_ADMIN_KEY=agents-test-admin-key no_proxy='*'
  start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$SHOP_ADMIN_KEY "${shopd:?}" serve \
    --listen 127.0.0.1:0 --database "$scratch/shop.db" --demo --allow-private-webhooks --log-level warning
  python Scripts/OutsideClients/agents.py "$daemon_url" "$(command -v chromium)" ||
    fail "The daemon's log:"$'\n'"$(cat "$scratch/log")"
  python Scripts/OutsideClients/conformance.py "$shopd"
}

ci_stage 'Agents, by the MCP client, ucp-sdk and spck-conformance' test_agents
