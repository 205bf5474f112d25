# shellcheck shell=bash
# The one way to make a release build. Needs setup.sh.

# Builds for release, and sets `programs` to the folder of the binaries.
# On Linux the Swift runtime is linked in, so they start sooner and need no toolchain. macOS has one of its own.
build_release() {
  local project options
  project=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
  # In a folder of its own, a plain `swift build -c release` and this one do not undo each other's work.
  options=(--package-path "$project" --scratch-path "$project/.build/static" --configuration release)
  # Installing strips it anyway.
  options+=(-debug-info-format none)
  # The tests' debug builds check exclusive access. Overflow and bounds are checked here too.
  options+=(-Xswiftc -cross-module-optimization -Xswiftc -enforce-exclusivity=unchecked)
  if [[ $(uname) == Linux ]]; then options+=(--static-swift-stdlib); fi

  set_up
  say 'Building for release. The first time takes several minutes.'
  swift build "${options[@]}" >&2 || fail 'The release build failed.'
  # shellcheck disable=SC2034 # The caller reads it.
  programs=$(swift build "${options[@]}" --show-bin-path)
}
