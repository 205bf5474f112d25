# shellcheck shell=bash

# shellcheck source=Scripts/lib/release.sh
source Scripts/lib/release.sh

# Release is built once, here, and every stage from 48 on drives those programs.
begin_aside build_release
