# shellcheck shell=bash
# The programs in Scripts/Tools. Needs setup.sh, and the checkout's path in `root`.

# build_tool NAME
# Builds it, quietly unless that fails, and prints its path.
build_tool() {
  local output scratch=${root:?}/.build/tools
  require_swift
  # A cached plan would miss a file that is new in Models.
  output=$(swift build --package-path "$root/Scripts/Tools" --scratch-path "$scratch" --product "$1" \
    --disable-build-manifest-caching 2>&1) || fail "$output"
  echo "$scratch/debug/$1"
}
