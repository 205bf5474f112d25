# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/benchmark and daemon.sh set the variables.
# Times the first start on a large shop that an earlier commit has stored.

# Prints how many rows each of the books has.
count_books() {
  local client=(sqlite3 "$database")
  if [[ $database == postgres* ]]; then client=(psql --no-psqlrc -At "$database" -c); fi
  "${client[@]}" 'SELECT (SELECT COUNT(*) FROM orders_orders), (SELECT COUNT(*) FROM payments_attempts),
    (SELECT COUNT(*) FROM catalog_products)'
}

# benchmark_upgrade COMMIT [postgres]
benchmark_upgrade() {
  local commit own=$programs before began
  commit=$(git -C "$root" rev-parse --verify --quiet "$1^{commit}") || refuse "$1 is not a commit."
  programs=$(build_commit "$commit")
  build_load_generator
  open_shop 10000
  add_old_orders 1000000 "$root/.build/against/$commit"
  before=$(count_books)
  if (($# > 1)); then move_to_postgres; fi

  programs=$own
  timeout --foreground --signal KILL 2 "$programs/shopd" serve --listen 127.0.0.1:0 --database "$database" >"$work/killed" 2>&1 || true
  if grep -q 'is listening' "$work/killed"; then fail 'The upgrade was over before it could be killed.'; fi
  began=$EPOCHREALTIME
  serve
  report 'Start to ready, after a kill' null "\\($EPOCHREALTIME - $began | tenths) s, $(memory VmHWM) MiB at most"
  [[ $(count_books) == "$before" ]] || fail "The shop had $before orders, payments and products, and has $(count_books)."
  report 'Orders straight afterwards' "$(load journey products=10000)" '\(orders)'
  stop_daemon
}
