#include <arpa/inet.h>
#include <microhttpd.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <string.h>

typedef void *(*shop_request_started)(void *server, const char *target, struct MHD_Connection *connection);

// Swift cannot call a variadic function.
static inline struct MHD_Daemon *shop_start_daemon(
    int listening_socket, unsigned int connection_limit, unsigned int idle_seconds, void *server,
    MHD_NotifyConnectionCallback connected, shop_request_started started, MHD_AccessHandlerCallback advance,
    MHD_RequestCompletedCallback completed) {
  return MHD_start_daemon(
      MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, advance, server,
      MHD_OPTION_LISTEN_SOCKET, listening_socket,
      MHD_OPTION_CONNECTION_LIMIT, connection_limit,
      MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
      // A request's head takes up to half of this, and its cookies are then copied into the rest.
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)(64 << 10),
      MHD_OPTION_NOTIFY_CONNECTION, connected, server,
      MHD_OPTION_URI_LOG_CALLBACK, started, server,
      MHD_OPTION_NOTIFY_COMPLETED, completed, server,
      MHD_OPTION_END);
}

// Nor does it import macros that hold a cast.
static const uint64_t shop_size_unknown = MHD_SIZE_UNKNOWN;
static const ssize_t shop_end_of_stream = MHD_CONTENT_READER_END_OF_STREAM;
static const ssize_t shop_broken_stream = MHD_CONTENT_READER_END_WITH_ERROR;

// Whether an enum imports as a Swift enum depends on the library's version. These names do not.
static const enum MHD_Result shop_yes = MHD_YES;
static const enum MHD_Result shop_no = MHD_NO;
static const enum MHD_ValueKind shop_headers = MHD_HEADER_KIND;
static const enum MHD_ResponseMemoryMode shop_copy = MHD_RESPMEM_MUST_COPY;
static const enum MHD_ConnectionNotificationCode shop_connected = MHD_CONNECTION_NOTIFY_STARTED;

// Left alone, the kernel takes megabytes for each client that does not read. Connections inherit this.
static inline void shop_limit_unsent_bytes(int listening_socket, int bytes) {
  setsockopt(listening_socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
}

// Once it has reported a target, libmicrohttpd lists the query's fields, and drops the connection if they outgrow its
// memory. Nothing reads that list, so this empties the query, in the buffer that the library is about to cut up itself.
static inline void shop_hide_query(const char *target) {
  char *mark = target == NULL ? NULL : strchr(target, '?');
  if (mark != NULL) mark[1] = '\0';
}

// More variadic calls.
static inline int shop_descriptor(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
  return info == NULL ? -1 : info->connect_fd;
}

static inline void *shop_client(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT);
  return info == NULL ? NULL : info->socket_context;
}

static inline bool shop_peer_address(struct MHD_Connection *connection, char *text, unsigned int capacity) {
  const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
  if (info == NULL || info->client_addr == NULL) return false;
  const struct sockaddr *peer = info->client_addr;
  const void *address = peer->sa_family == AF_INET6 ? (const void *)&((const struct sockaddr_in6 *)peer)->sin6_addr
                                                    : (const void *)&((const struct sockaddr_in *)peer)->sin_addr;
  return inet_ntop(peer->sa_family, address, text, capacity) != NULL;
}
