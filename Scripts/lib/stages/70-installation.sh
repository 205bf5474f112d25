# shellcheck shell=bash
# Both ways of installing, into temporary folders.

# shellcheck source=Scripts/lib/daemon.sh
source Scripts/lib/daemon.sh
# shellcheck source=Scripts/lib/readme.sh
source Scripts/lib/readme.sh

# require_standalone PROGRAM
require_standalone() {
  local toolchain needs
  toolchain=$(swift -print-target-info | sed -n 's|.*"runtimeResourcePath": "\(.*\)".*|\1|p')
  [[ -d $toolchain ]] || fail 'swift -print-target-info names no runtime folder.'
  needs=$(readelf --dynamic "$1" | grep -E 'NEEDED|RPATH|RUNPATH' && env -i "$(command -v ldd)" "$1")
  if grep -F -e libswift -e libFoundation -e libdispatch -e 'not found' -e "$toolchain" -e "$PWD/" <<<"$needs"; then
    fail "$1 needs the toolchain, the checkout or a missing library."
  fi
  # A resource that is read from the checkout would leave its path behind.
  if grep -qaF -e "$PWD/Packages" -e "$PWD/Executables" -e "$PWD/.build" "$1"; then fail "$1 names the checkout."; fi
}

# try_programs FOLDER
try_programs() {
  require_packages command:readelf:binutils:binutils
  require_standalone "$1/shopd"
  require_standalone "$1/shop"
  order_as_the_readme_does "$1" "$scratch"
}

test_install() {
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  Scripts/install --prefix "$scratch/a prefix"
  try_programs "$scratch/a prefix/bin"
}

test_package() {
  local package version complaints
  require_packages command:systemd-analyze:systemd:systemd
  scratch=$(mktemp -d)
  trap 'stop_daemon; rm -rf "$scratch"' EXIT
  package=$(Scripts/package --output "$scratch")
  dpkg-deb --raw-extract "$package" "$scratch/root"
  try_programs "$scratch/root/usr/bin"

  version=$(dpkg-deb --field "$package" Version | tr '~' -)
  [[ $("$scratch/root/usr/bin/shopd" --version) == "shopd $version" ]] || fail "shopd is not version $version."
  grep -Eq '^Depends: .*libmicrohttpd' "$scratch/root/DEBIAN/control" || fail 'The package depends on no libraries.'
  grep -q 'Runtime Library Exception' "$scratch/root/usr/share/doc/shopd/notices/swift.txt" || fail "Swift's notice is missing."
  grep -q 'Unicode, Inc' "$scratch/root/usr/share/doc/shopd/notices/icu.txt" || fail "ICU's notice is missing."
[[ $(stat -c %a "$scratch/root$(<"$scratch/root/DEBIAN/conffiles")") == 600 ]] || fail 'Others can read the settings.'

  # It looks for the program, and only warns of a setting that it does not know.
  sed "s|/usr/bin/|$scratch/root&|" "$scratch/root/usr/lib/systemd/system/shopd.service" \
    >"$scratch/shopd.service"
  complaints=$(systemd-analyze verify "$scratch/shopd.service" 2>&1) || fail "$complaints"
  if grep -F shopd.service <<<"$complaints"; then fail 'systemd objects to the unit.'; fi
}

if [[ $(uname) == Linux ]]; then slow_stage 'Installed from the checkout' test_install; fi
if [[ -f /etc/debian_version ]]; then ci_stage 'The Debian package' test_package; fi
