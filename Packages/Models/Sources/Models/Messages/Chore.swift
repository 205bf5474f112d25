/// Housekeeping, such as deleting what has expired. Each daemon sends every chore that has a handler once a minute.
/// The handler does one small batch and replies whether there may be more; if so, it is sent again at once.
public protocol Chore: Command where Reply == Bool {
  init()
}
