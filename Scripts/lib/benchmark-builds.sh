# shellcheck shell=bash
# Times a cold build, and the rebuild after each of four edits. Needs setup.sh, and the checkout's path in `root`.

# shellcheck source=Scripts/lib/tree.sh
source "${root:?}/Scripts/lib/tree.sh"

# Prints a Markdown table, and then whether each target was met. The checkout is not touched.
benchmark_builds() (
  set_up
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  copy_sources "$root" "$scratch/shopd"
  cd "$scratch/shopd" || exit
  local cart=Packages/Features/Cart cold inside others seconds modules

  echo '| Build | Seconds | Modules compiled |'
  echo '|---|---|---|'
  time_build 'cold'
  cold=$seconds
  time_build 'nothing changed'
  add_function internal "$cart/CartImplementation/Sources/CartUI/CartUIBuilder.swift"
  time_build 'after an edit to a screen'
  add_function internal "$cart/CartImplementation/Sources/CartImplementation/CartService.swift"
  time_build 'after an edit to an Implementation'
  inside=$seconds
  others=$(grep -E '(Interface|Implementation|UI|Gateway)$' <<<"$modules" | grep -Ev '^Cart(Implementation|UI)$' || true)
  add_function public "$cart/CartInterface/Sources/CartInterface/Cart.swift"
  time_build 'after an edit to an Interface'
  add_function public Packages/Models/Sources/Models/Values/Money.swift
  time_build 'after an edit to Models'

  echo
  report_build_target 'An edit to an Implementation compiles no other feature' "${#others} == 0"
  report_build_target 'It takes at most a twentieth of the cold build' "$inside * 20 <= $cold"
  report_build_target "The cold build takes under four minutes ($(getconf _NPROCESSORS_ONLN) cores)" "$cold < 240"
)

# add_function ACCESS FILE
# A new declaration, since the compiler does less for a comment, or for a change inside a function's body.
add_function() {
  [[ -f $2 ]] || fail "The builds benchmark edits $2, which is not there."
  printf '\n%s func addedTo%s(_ count: Int) -> Int { count / 2 }\n' "$1" "$(basename "$2" .swift)" >>"$2"
}

# time_build TITLE
# Builds as Scripts/run does, prints a row, and sets `seconds` and `modules`.
time_build() {
  local TIMEFORMAT=%1R LC_NUMERIC=C log=../build.log count names=''
  seconds=$({ time swift build >"$log" 2>&1; } 2>&1) || fail "The build failed ($1):"$'\n'"$(tail -n 40 "$log")"
  modules=$(sed -En 's/^\[[0-9]+\/[0-9]+\] (Compiling|Emitting module) ([A-Za-z0-9_]+)( .*)?$/\2/p' "$log" | sort -u)
  count=$(($(wc -w <<<"$modules")))
  if ((count == 0)) && [[ $1 != 'nothing changed' ]]; then fail "The build's log names no module ($1)."; fi
  if ((count > 0 && count <= 12)); then names=": ${modules//$'\n'/, }"; fi
  echo "| $1 | $seconds | $count$names |"
}

# report_build_target SENTENCE CONDITION
report_build_target() {
  awk -v sentence="$1" "BEGIN { print sentence \": \" (($2) ? \"yes\" : \"NO\") }"
}
