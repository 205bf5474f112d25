# shellcheck shell=bash

stage 'What resizes pictures' require_packages command:vips:libvips-tools:vips

stage 'Build' swift build --build-tests
stage 'Every suite' swift test --skip-build
