# shellcheck shell=bash

slow_stage 'The daemon killed 50 times' env SHOP_TEST_KILLS=50 swift test --skip-build --filter CrashTests
stage 'The planted faults still fit the source' Scripts/plant-faults --check
