# shellcheck shell=bash

# Its figures are not judged: this only shows that it still builds, places orders and finds the books in balance.
slow_stage 'The benchmark runs' env BENCHMARK_SECONDS=1 Scripts/benchmark start
