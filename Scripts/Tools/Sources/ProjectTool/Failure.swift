/// Why the tool cannot go on, as a sentence for its user.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
