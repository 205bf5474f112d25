# shellcheck shell=bash

stage 'The generated docs, and clients of the API' Scripts/generate-docs --check
