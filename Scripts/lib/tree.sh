# shellcheck shell=bash
# Copies of the checkout, for work that edits sources. Needs setup.sh.

# copy_sources ROOT FOLDER
# Copies what a build and the scripts read, with each file's time, and nothing that a build wrote.
copy_sources() {
  mkdir -p "$2"
  tar -C "$1" --format=posix --exclude=.build --exclude=.swiftpm -cf - \
    .swift-format Package.swift README.md Executables Packages Scripts docs | tar -C "$2" -xf -
}

# A file that only a copy has, for a command to check before it edits anything.
copy_marker=.is-a-copy

# run_in_copy ROOT COMMAND...
# Runs the command at the top of a copy, which is then thrown away.
#
# What Swift compiles is good for one path only. So where Linux lets a process have mounts of its own, the command
# sees the copy at the checkout's path, and reuses a copy of its build. Elsewhere it starts cold.
run_in_copy() (
  local checkout private=(unshare --user --map-root-user --mount)
  checkout=$(cd "$1" && pwd -P)
  shift
  copy=$(mktemp -d)
  trap 'rm -rf "$copy"' EXIT
  copy_sources "$checkout" "$copy"
  touch "$copy/$copy_marker"
  if [[ -d $checkout/.build && ! -L $checkout/.build ]] && "${private[@]}" mount --bind "$copy" "$checkout" 2>/dev/null
  then
    tar -C "$checkout" --format=posix --exclude=release --exclude='*.xctest' --exclude=.build/demo \
      --exclude=.build/static --exclude=.build/simulator --exclude=.build/benchmark -cf - .build |
      tar -C "$copy" -xf -
    # shellcheck disable=SC2016 # The inner shell expands them.
    "${private[@]}" bash -c 'mount --bind "$1" "$2" && cd "$2" && exec "${@:3}"' - "$copy" "$checkout" "$@"
  else
    cd "$copy" && "$@"
  fi
)
