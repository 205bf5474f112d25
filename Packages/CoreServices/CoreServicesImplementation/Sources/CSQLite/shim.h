#include <sqlite3.h>

// sqlite3_config is variadic, which Swift cannot call. If SQLite is in use already, this changes nothing.
static inline void shop_sqlite_configure(void) {
  // Counting memory takes a lock that every connection shares.
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  // Otherwise each IN list and RETURNING clause begins by allocating twenty pages.
  sqlite3_config(SQLITE_CONFIG_PAGECACHE, (void *)0, 0, 0);
}
