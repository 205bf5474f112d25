# shellcheck shell=bash
# The toolchain's account of built modules.

# extract_graphs FOLDER OPTION...
# Reads modules' names, one a line, and writes each one's symbol graphs to FOLDER/NAME. The options say where they are.
extract_graphs() {
  local folder=$1 target
  shift
  target=$(swift -print-target-info | sed -n 's|.*"triple": "\(.*\)".*|\1|p')
  if [[ $(uname) == Darwin ]]; then set -- -sdk "$(xcrun --show-sdk-path)" "$@"; fi
  # shellcheck disable=SC2016 # The inner shell expands them.
  xargs -P "$(getconf _NPROCESSORS_ONLN)" -I '{}' bash -c 'mkdir -p "$1" && "${@:2}" -output-dir "$1"' - "$folder/{}" \
    swift symbolgraph-extract -module-name '{}' -target "$target" -skip-synthesized-members -skip-inherited-docs \
    -emit-extension-block-symbols "$@"
}
