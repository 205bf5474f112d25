# shellcheck shell=bash

# StoredDataTests loads its dumps with it.
stage 'The sqlite3 program' require_packages command:sqlite3:sqlite3:sqlite

# MailOverTLSTests makes its certificates with it, and serves TLS with its library.
stage 'The openssl program' require_packages command:openssl:openssl:openssl
