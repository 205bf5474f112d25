# shellcheck shell=bash

# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh
# shellcheck source=Scripts/lib/readme.sh
source Scripts/lib/readme.sh

test_readme() {
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  order_as_the_readme_does "$(swift build --show-bin-path)" "$scratch"
}

stage "The README's examples" test_readme
