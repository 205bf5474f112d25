# shellcheck shell=bash

# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh

# It builds in the root's folder, where the packages that it uses are compiled already.
run_example_app() {
  local output
  swift build --package-path Executables/ExampleApp --scratch-path .build --disable-build-manifest-caching
  # Left there, this package's plan could be taken for the root's, and the next `swift build` would skip the daemon.
  rm -f .build/debug.yaml
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  start_daemon "$scratch/log" env -i .build/debug/shopd serve --listen 127.0.0.1:0 --database "$scratch/shop.db" --demo
  output=$(.build/debug/ExampleApp "$daemon_url" mug)
  echo "$output"
  grep -qxF -- "$output" docs/client.md || fail 'That is not the line that docs/client.md shows.'
}

ci_stage 'The example app' run_example_app
