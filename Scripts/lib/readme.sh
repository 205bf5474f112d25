# shellcheck shell=bash
# Types the README's examples. Needs setup.sh and daemon.sh.

# order_as_the_readme_does PROGRAMS FOLDER
# Starts a demo shop in the empty FOLDER, and fails unless the README's `shop>` lines leave a paid order in it.
order_as_the_readme_does() {
  local lines orders
  # With an empty environment, neither a real shop's settings nor a toolchain on the PATH can reach these.
  local bare=(env -i PATH=/nonexistent SHOP_ADMIN_KEY=the-key-of-the-readme-test)
  lines=$(sed -n 's/^shop> //p' README.md)
  start_daemon "$2/log" "${bare[@]}" "$1/shopd" serve --demo --listen 127.0.0.1:0 --database "$2/shop.db"
  # shellcheck disable=SC2154 # start_daemon sets it.
  bare+=("SHOP_URL=$daemon_url")
  "${bare[@]}" "$1/shop" <<<"$lines" >"$2/replies" || fail 'A shop> line of README.md failed.'
  orders=$("${bare[@]}" "$1/shop" --json order.list paymentStatus=paid) || fail 'The orders could not be listed.'
  [[ $orders == *'"number":1001'* ]] || fail 'The shop> lines of README.md placed no paid order.'
  stop_daemon
  "${bare[@]}" "$1/shopd" check --database "$2/shop.db"
}
