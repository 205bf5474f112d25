# shellcheck shell=bash

finish_aside 'The rest of the suites on PostgreSQL'
