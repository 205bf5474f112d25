# shellcheck shell=bash

slow_stage 'A new feature, made as docs/adding-a-feature.md says' Scripts/test-new-feature
