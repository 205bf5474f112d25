# shellcheck shell=bash

# StoredDataTests loads its dumps with it.
stage 'The sqlite3 program' require_packages command:sqlite3:sqlite3:sqlite
