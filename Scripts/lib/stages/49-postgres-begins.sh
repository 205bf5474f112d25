# shellcheck shell=bash

# The suites that are left out open no database. With more tests at once, their pools would use up its connections.
test_on_postgres() {
  cluster=$(mktemp -d /tmp/shopd-postgres.XXXXXX)
  trap 'Scripts/test-postgres stop "$cluster"; rm -rf "$cluster"' EXIT
  SHOP_TEST_POSTGRES=$(Scripts/test-postgres start "$cluster")
  export SHOP_TEST_POSTGRES
  swift test --skip-build --no-parallel \
    --skip '^(Models|CoreUI|ShopClient|ShopREPL)Tests\.|Curl|MailOverTLS|ServerLimit|Gallery|CatalogOfWords'
}

# Installing comes first, since apt runs one at a time.
ci_stage 'The PostgreSQL programs' Scripts/test-postgres install
begin_aside test_on_postgres
