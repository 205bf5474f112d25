# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh
# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

test_with_schemathesis() {
  local clients=$PWD/Scripts/OutsideClients
  use_python Scripts/OutsideClients
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  export SHOP_ADMIN_KEY=schemathesis-admin-key
  # It has no mail server or Stripe account, and the hooks aim every webhook at a port of their own.
  # Pictures are never copied, since their addresses are made up.
  start_daemon "$scratch/log" env -i SHOP_ADMIN_KEY=$SHOP_ADMIN_KEY "${shopd:?}" serve \
    --listen 127.0.0.1:0 --database "$scratch/shop.db" --demo --rate-limit off --allow-private-webhooks \
    --backups "$scratch/backups" --vies-url off --log-level error

  # Schemathesis leaves its caches in the working directory.
  cd -- "$scratch" || return
  printf '[auth]\nauto-signup = false\n' >schemathesis.toml
  SHOP_URL=$daemon_url PYTHONPATH=$clients SCHEMATHESIS_HOOKS=schemathesis_hooks NO_PROXY=127.0.0.1 \
    schemathesis run "$daemon_url/openapi.json" --exclude-operation-id cart.watch --exclude-operation-id catalog.copyPictures \
    --checks not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance \
    --phases examples,coverage,fuzzing --mode all --max-examples "${SHOP_TEST_EXAMPLES:-20}" --seed "${SHOP_TEST_SEED:-1}" \
    --warnings off --continue-on-failure --generation-with-security-parameters false \
    --workers 1 --generation-database none --suppress-health-check all --request-timeout 60 ||
    fail "The daemon's log:"$'\n'"$(cat log)"
  python "$clients/documents.py" "$daemon_url"
}

ci_stage 'The API against its OpenAPI document, with Schemathesis' test_with_schemathesis
