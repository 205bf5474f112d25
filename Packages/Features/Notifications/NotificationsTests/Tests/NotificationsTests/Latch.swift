/// Holds tasks until it is opened.
struct Latch {
  private let opener: AsyncStream<Never>.Continuation
  private let opening: Task<Void, Never>

  init() {
    let (stream, opener) = AsyncStream<Never>.makeStream()
    self.opener = opener
    opening = Task { for await _ in stream {} }
  }

  func open() { opener.finish() }
  func wait() async { await opening.value }
}
