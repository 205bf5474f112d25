# shellcheck shell=bash
# What an installation holds. Needs setup.sh and release.sh.

# install_into PROJECT PREFIX
install_into() {
  local programs program draft folder docs=$2/share/doc/shopd
  # Before the build, so that a wrong prefix does not cost minutes.
  for folder in "$2/bin" "$docs"; do
    if ! (umask 022 && mkdir -p "$folder") || [[ ! -w $folder ]]; then
      fail "Cannot write to $folder. Choose another prefix, or run this as a user who can."
    fi
  done
  build_release
  require_packages command:strip:binutils:binutils
  for program in shopd shop; do
    # A rename replaces a program whole, even while it runs.
    draft=$2/bin/.$program.new
    install -m 755 "$programs/$program" "$draft"
    # Symbols are a quarter of the size, and name the checkout. For a profiler, the build's own copy keeps them.
    strip "$draft"
    mv -f "$draft" "$2/bin/$program"
  done
  rm -rf "$docs/docs"
  cp -R "$1/README.md" "$1/docs" "$docs"
  chmod -R u=rwX,go=rX "$docs"
}
