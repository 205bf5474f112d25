# shellcheck shell=bash

stage 'The released Swift API' Scripts/check-api
