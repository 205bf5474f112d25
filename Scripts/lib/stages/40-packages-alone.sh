# shellcheck shell=bash

# Every package builds in the root's folder, and so finds all but its own suite compiled already. A module left
# there by another build could hide an undeclared import; the architecture check is what catches those.
# With its build plan cached, SwiftPM would run the previous package's suite again and call that a pass.
# And a later build of the root would take the last package's plan for its own.
for package in Packages/* Packages/CoreServices/* Packages/Features/*/*; do
  if [[ -d $package/Tests ]]; then
    # One shows that they can. The architecture check holds the others' manifests to their imports.
    if [[ $package == */CartTests ]]; then run=ci_stage; else run=slow_stage; fi
    "$run" "${package##*/} alone" swift test --package-path "$package" --scratch-path .build \
      --disable-build-manifest-caching
  fi
done
rm -f .build/debug.yaml
