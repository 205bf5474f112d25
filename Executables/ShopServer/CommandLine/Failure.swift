/// Something that was asked for could not be done.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }

  /// Runs `work`, and puts what was being done in front of any error.
  static func unless<Value>(_ doing: String, _ work: () async throws -> Value) async throws -> Value {
    do { return try await work() } catch { throw Failure("cannot \(doing): \(error)") }
  }
}
