# shellcheck shell=bash

# The small disk is mounted in a namespace of the test's own, which needs no root and leaves nothing behind.
test_full_disk() {
  if ! unshare --map-root-user --mount true 2>/dev/null; then
    say 'Skipped: this system does not let a process mount a file system of its own.'
    return
  fi
  require_packages command:curl:curl:curl command:jq:jq:jq
  unshare --map-root-user --mount bash Scripts/lib/full-disk.sh "${shopd:?}"
}

ci_stage 'Orders on a disk that fills' test_full_disk
