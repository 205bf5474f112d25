# shellcheck shell=bash
# The programs in Scripts/Tools. Needs setup.sh, and the checkout's path in `root`.

# build_tool NAME
# Builds it, quietly unless that fails, and prints its path.
build_tool() {
  local output scratch=${root:?}/.build/tools
  require_swift
  output=$(swift build --package-path "$root/Scripts/Tools" --scratch-path "$scratch" --product "$1" 2>&1) ||
    fail "$output"
  echo "$scratch/debug/$1"
}
