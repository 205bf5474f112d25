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
  set_up
  if [[ $(uname) == Linux ]]; then
    trim_unicode_data "$project" || fail "Foundation's Unicode data could not be trimmed."
    options+=(--static-swift-stdlib -Xlinker "$project/.build/static/unicode/data.o")
    options+=(-Xlinker "--wrap=$(nm --format=just-symbols "$project/.build/static/unicode/icu_packaged_data.cpp.o")")
    options+=(-Xlinker --no-export-dynamic)
  fi
  say 'Building for release. The first time takes several minutes.'
  swift build "${options[@]}" >&2 || fail 'The release build failed.'
  # shellcheck disable=SC2034 # The caller reads it.
  programs=$(swift build "${options[@]}" --show-bin-path)
}

# trim_unicode_data PROJECT: Foundation brings 34 MB of ICU's data. This makes an object with half of it, which the
# linker's --wrap puts in its place.
trim_unicode_data() (
  folder=$1/.build/static/unicode trimmer=$1/Scripts/UnicodeData/Trim.swift
  archive=$(swift -print-target-info | sed -n 's|.*"runtimeResourcePath": "\(.*\)".*|\1|p')_static/linux/lib_FoundationICU.a
  [[ $folder/data.o -nt $archive && $folder/data.o -nt $trimmer ]] && return
  require_packages command:objcopy:binutils:binutils
  mkdir -p "$folder" && cd -- "$folder" && ar x "$archive" icu_packaged_data.cpp.o &&
    objcopy -O binary -j .rodata icu_packaged_data.cpp.o whole.dat && swiftc -O "$trimmer" -o trim &&
    ./trim <whole.dat >trimmed.dat && symbol=__wrap_$(nm --format=just-symbols icu_packaged_data.cpp.o) &&
    printf '.section .rodata\n.balign 16\n.globl %s\n%s: .incbin "trimmed.dat"\n' "$symbol" "$symbol" |
    as --noexecstack -o data.o
)
