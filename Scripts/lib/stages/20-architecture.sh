# shellcheck shell=bash

stage 'Architecture' Scripts/check-architecture
stage "The tools' own tests" swift test --package-path Scripts/Tools --scratch-path .build/tools
