# shellcheck shell=bash
# What the scripts need from the machine, and how they get it.

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

# Stops on a mistake in the command line.
refuse() {
  say "$@"
  exit 2
}

require_swift() {
  local advice='shopd needs Swift 6.2 or later: see https://www.swift.org/install'
  local pattern='Swift version ([0-9]+)\.([0-9]+)' version
  command -v swift >/dev/null || fail "There is no swift on the PATH. $advice"
  if ! version=$(swift --version 2>&1) || ! [[ $version =~ $pattern ]]; then
    fail "swift --version said: $version"$'\n'"$advice"
  fi
  local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
  ((major > 6 || (major == 6 && minor >= 2))) || fail "This is Swift $major.$minor. $advice"
}

# Makes sure of everything that a build needs.
set_up() {
  require_swift
  require_packages \
    command:pkg-config:pkg-config:pkgconf \
    command:rsvg-convert:librsvg2-bin:librsvg \
    library:sqlite3:libsqlite3-dev:sqlite \
    library:libmicrohttpd:libmicrohttpd-dev:libmicrohttpd \
    library:libsodium:libsodium-dev:libsodium \
    library:libcrypto:libssl-dev:openssl \
    library:libqrencode:libqrencode-dev:qrencode \
    library:libedit:libedit-dev:libedit \
    library:libpq:libpq-dev:libpq \
    library:zlib:zlib1g-dev:zlib \
    library:gumbo:libgumbo-dev:gumbo-parser \
    library:libidn2:libidn2-dev:libidn2 \
    library:jemalloc:libjemalloc-dev:jemalloc \
    library:libcurl:libcurl4-openssl-dev:curl
}

# require_packages NEED...
# Installs what is missing on Debian and Ubuntu; elsewhere names it and stops.
# A NEED is KIND:NAME:APT_PACKAGE:BREW_FORMULA, where KIND is `command`, or `library` for a pkg-config name.
require_packages() {
  local need kind name package formula packages=() formulae=()
  for need in "$@"; do
    IFS=: read -r kind name package formula <<<"$need"
    if ! is_present "$kind" "$name" "$package"; then
      packages+=("$package")
      formulae+=("$formula")
    fi
  done
  ((${#packages[@]} > 0)) || return 0

  if [[ -f /etc/debian_version ]] && command -v apt-get >/dev/null; then
    install_with_apt "${packages[@]}"
  else
    say 'Install these packages, or what your system calls them, and run this again.'
    say "  Debian, Ubuntu: ${packages[*]}"
    say "  Homebrew:       ${formulae[*]}"
    fail 'If a library is installed already, add the folder of its .pc file to PKG_CONFIG_PATH.'
  fi
}

# is_present KIND NAME APT_PACKAGE
is_present() {
  if [[ $1 == command ]]; then
    command -v "$2" >/dev/null
  elif command -v pkg-config >/dev/null; then
    pkg-config --exists "$2"
  else
    [[ $(dpkg-query --show --showformat "\${db:Status-Status}" "$3" 2>/dev/null) == installed ]]
  fi
}

install_with_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  local advice="As root, run: apt-get update && apt-get install $*"
  if [[ $(id -u) != 0 ]]; then
    command -v sudo >/dev/null || fail "Packages are missing, and there is no sudo. $advice"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing with apt-get: $*"
  # One broken source fails the update, though the others may well have what is needed.
  "${apt[@]}" update </dev/null >&2 || say 'apt-get update failed; trying the package lists as they are.'
  "${apt[@]}" install --yes --no-install-recommends "$@" </dev/null >&2 || fail "The installation failed. $advice"
}
