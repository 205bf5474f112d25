import Foundation

/// Hears SIGTERM and SIGINT from the moment that it is made.
final class StopSignals {
  private let received: AsyncStream<Void>
  private let sources: [any DispatchSourceSignal]

  init() {
    let (stream, continuation) = AsyncStream<Void>.makeStream()
    received = stream
    sources = [SIGTERM, SIGINT].map { number in
      signal(number, SIG_IGN)
      let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
      source.setEventHandler { @Sendable in continuation.yield() }
      source.activate()
      return source
    }
  }

  func wait() async {
    for await _ in received { return }
  }
}

/// Each connection is a file, and the usual allowance of 1,024 is soon used up.
func raiseOpenFileLimit() {
  #if os(Linux)
    let resource = Int32(RLIMIT_NOFILE.rawValue)
  #else
    let resource = RLIMIT_NOFILE
  #endif
  var limit = rlimit()
  guard getrlimit(resource, &limit) == 0 else { return }
  limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, 10_240))
  setrlimit(resource, &limit)
}
