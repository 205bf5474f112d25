# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/benchmark and daemon.sh set the variables.
# Measures this checkout and another commit by turns, so that the machine's drift falls on both alike.

# shellcheck disable=SC2034 # Scripts/benchmark reads it.
against_parts=(sqlite postgres pages files)

# Builds a commit with its own script, once, and prints the folder of its programs.
build_commit() {
  local folder=$root/.build/against/$1
  if [[ ! -d $folder ]]; then
    mkdir -p "$folder.part"
    git -C "$root" archive "$1" | tar -x -C "$folder.part"
    mv "$folder.part" "$folder"
  fi
  bash -ec 'source "$0/Scripts/lib/setup.sh"; source "$0/Scripts/lib/release.sh"; build_release; echo "$programs"' "$folder"
}

# note FIGURE VALUE
note() { printf '%s\t%s\t%s\n' "$1" "$side" "$2" >>"$work/figures"; }

against_sqlite() {
  local figures
  open_shop 1000
  note 'MiB idle' "$(memory VmRSS)"
  figures=$(load journey)
  note 'MiB under load' "$(memory VmHWM)"
  note 'SQLite: orders a second' "$(jq .journeysPerSecond <<<"$figures")"
  note 'SQLite: ms of CPU for an order' "$(jq .daemonCPU <<<"$figures")"
  close_shop
}

# Each is one send by the daemon, whether or not it waits for the answer.
packets_to_postgres() {
  ss -tinH "dport = :$(<"$work/postgres/port")" | grep -o 'data_segs_out:[0-9]*' | awk -F: '{ sum += $2 } END { print sum }'
}

against_postgres() {
  local figures before
  require_packages command:ss:iproute2:iproute2
  start_postgres
  open_shop 1000 "$postgres_url"
  load journey seconds=2 >/dev/null
  before=$(packets_to_postgres)
  figures=$(load journey)
  note 'PostgreSQL: orders a second' "$(jq .journeysPerSecond <<<"$figures")"
  note 'PostgreSQL: round trips for an order' "$(jq "$(($(packets_to_postgres) - before)) / .journeys" <<<"$figures")"
  close_shop
  remove_postgres
}

# browse FIGURE PATH...
browse() {
  printf '%s\n' "${@:2}" >"$work/paths"
  note "ms of CPU for $1" \
    "$(load browse shoppers=16 seconds=$((seconds / 4 + 1)) "paths=$work/paths" "header=Cookie: shop_cart=$cart" | jq .daemonCPU)"
}

open_catalog() {
  database=$work/shop.db
  rm -f "$work"/shop.db*
  generate "$1" >"$work/products.csv"
  serve
}

# The shopper has three lines in a cart.
against_pages() {
  local cart lists=({sort={title,newest,priceLow,priceHigh},minPrice={20,50,80,110,140},tag=line-{0..19}})
  local searches=(query={linen,wool,cotton,silk,canvas,denim,leather,velvet}{,+sh,+coat,+cap} query=SKU{10..17})
  open_catalog 20000
  "$programs/shop" --url "$daemon_url" import "$work/products.csv" >/dev/null 2>>"$work/log"
  cart=$(admin POST /v1/carts '{"items": [{"variant": "SKU1-S"}, {"variant": "SKU2-M"}, {"variant": "SKU3-L"}]}' | jq -r .id)
  browse 'a list page' "${lists[@]/#//?}"
  browse 'a search page' "${searches[@]/#//?}"
  browse 'a list in the API' "${lists[@]/#//v1/products?limit=24\&}"
  browse 'a search in the API' "${searches[@]/#//v1/products?limit=24\&}"
  stop_daemon
}

against_files() {
  local began
  open_catalog 100000
  began=$EPOCHREALTIME
  "$programs/shop" --url "$daemon_url" import "$work/products.csv" >/dev/null 2>>"$work/log"
  note 'seconds to import 100,000 variants' "$(jq -n "$EPOCHREALTIME - $began")"
  began=$EPOCHREALTIME
  "$programs/shop" --url "$daemon_url" export >/dev/null 2>>"$work/log"
  note 'seconds to export them' "$(jq -n "$EPOCHREALTIME - $began")"
  stop_daemon
}

# benchmark_against COMMIT PART...
benchmark_against() {
  local commit other own=$programs part side round
  commit=$(git -C "$root" rev-parse --verify --quiet "$1^{commit}") || refuse "$1 is not a commit."
  other=$(build_commit "$commit")
  build_load_generator
  for part in "${@:2}"; do
    for ((round = 0; round < rounds; round++)); do
      for side in other own; do
        programs=${!side}
        "against_$part"
      done
    done
  done
  printf '%-42s %9s %9s %7s\n' "The median of $rounds" "${commit:0:7}" now times
  jq -Rrs 'def median: sort[length / 2 | floor];
    [split("\n")[] | select(. != "") | split("\t")] as $rows
    | ($rows | map(.[0]) | reduce .[] as $name ([]; if index([$name]) then . else . + [$name] end))[] as $name
    | [$name, (("other", "own") as $side | [$rows[] | select(.[0] == $name and .[1] == $side) | .[2] | tonumber] | median)]
    | @tsv' "$work/figures" |
    awk -F '\t' '{ printf "%-42s %9.2f %9.2f %7.2f\n", $1, $2, $3, ($1 ~ /a second/ ? $3 / $2 : $2 / $3) }'
  echo 'In the last column, more than 1 is better.'
}
