# shellcheck shell=bash

for target in csv cells requests forms; do
  slow_stage "Fuzzing $target for a minute" Scripts/fuzz "$target"
done
