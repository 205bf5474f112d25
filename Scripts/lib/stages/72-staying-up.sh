# shellcheck shell=bash

# shellcheck source=Scripts/lib/python.sh
source Scripts/lib/python.sh

test_staying_up() {
  if [[ $(uname) != Linux ]]; then
    say 'Skipped: it needs the loopback addresses and /proc of Linux.'
    return
  fi
  use_python Scripts/OutsideClients
  python Scripts/OutsideClients/staying_up.py "${shopd:?}"
}

ci_stage 'Orders while one client does its worst, in 512 MiB' test_staying_up
