# shellcheck shell=bash

finish_aside 'The rest of the release build'
# shellcheck disable=SC2034 # Later stages read it.
shopd=$PWD/.build/static/release/shopd
