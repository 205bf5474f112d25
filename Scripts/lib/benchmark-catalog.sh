# shellcheck shell=bash
# shellcheck disable=SC2154 # Scripts/benchmark and daemon.sh set the variables.
# Times importing, searching and exporting generated catalogs. Scripts/benchmark calls it.

# Four variants to a product, each with stock. Titles and descriptions draw on a few words, so searches match many.
generate() {
  awk -v variants="$1" 'BEGIN {
    split("Linen Wool Cotton Silk Canvas Denim Leather Velvet Hemp Cashmere", cloth)
    split("Shirt Coat Scarf Jacket Dress Apron Blanket Cap Bag Glove Skirt Vest Sock", kind)
    split("S M L XL", size)
    print "Handle,Title,Body (HTML),Tags,Option1 Name,Option1 Value,Variant SKU,Variant Grams," \
      "Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Image Src"
    for (i = 0; i < variants; i++) {
      p = int(i / 4); c = cloth[p % 10 + 1]; k = kind[p % 13 + 1]
      if (i % 4 == 0) {
        printf "item-%d,%s %s %d,\"<p>A %s of %s, cut and sewn in small batches, and made to last for years. " \
          "Wash it cold and dry it flat.</p>\",\"%s, line-%d\",Size,", p, c, k, p, k, c, c, p % 50
      } else printf "item-%d,,,,,", p
      printf "%s,SKU%d-%s,250,shopify,%d,%d.99,%s\n", size[i % 4 + 1], p, size[i % 4 + 1], p % 7, 5 + p % 200,
        i % 4 == 0 ? "https://example.com/" p ".jpg" : ""
    }
  }'
}

cpu_seconds() { awk -v ticks="$(getconf CLK_TCK)" '{ print ($14 + $15) / ticks }' "/proc/$daemon_pid/stat"; }

# measure LABEL COMMAND...
measure() {
  local label=$1 start cpu
  shift
  start=$(date +%s.%N) cpu=$(cpu_seconds)
  "$@" >/dev/null
  awk -v label="$label" -v start="$start" -v end="$(date +%s.%N)" -v before="$cpu" -v after="$(cpu_seconds)" '
    /^VmHWM/ { printf "  %-44s %6.1f s wall, %.1f s CPU, peak %d MiB\n", label, end - start, after - before, $2 / 1024 }
  ' "/proc/$daemon_pid/status"
}

search() {
  local cpu runs=51
  cpu=$(cpu_seconds)
  for ((run = 0; run < runs; run++)); do
    curl -fsS --noproxy '*' -o /dev/null -w '%{time_total}\n' "$daemon_url/v1/products?limit=20&$1"
  done | sort -n >"$work/times"
  awk -v label="$1" -v before="$cpu" -v after="$(cpu_seconds)" '{ times[NR] = $1 } END {
    printf "  %-44s %6.1f ms median, %.1f ms CPU\n", label, times[(NR + 1) / 2] * 1000, (after - before) / NR * 1000
  }' "$work/times"
}

# benchmark_catalog VARIANTS...
benchmark_catalog() {
  local size query
  for size; do
    generate "$size" >"$work/products.csv"
    echo "$size variants, $(($(wc -c <"$work/products.csv") / 1024)) KiB"
    start_daemon "$work/log" env SHOP_LISTEN=127.0.0.1:0 SHOP_DATABASE="$work/$size.db" "$programs/shopd" serve
    measure import "$programs/shop" --url "$daemon_url" import "$work/products.csv"
    for query in query=SKU1234 query=linen+sh query=wool query=batches 'query=coat&inStock=true&sort=priceLow'; do
      search "$query"
    done
    measure export "$programs/shop" --url "$daemon_url" export
    stop_daemon
  done
}
