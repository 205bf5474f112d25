import CoreServicesInterface
import Models

extension PiecewiseQuery {
  /// The first piece is read at once, so that a refusal has its proper status.
  func response(from bus: any MessageSender, _ envelope: Envelope) async throws -> HTTPResponse {
    @Sendable func read(_ index: Int) async throws -> (bytes: [UInt8], isLast: Bool) {
      let (text, isLast) = json(of: try await bus.send(piece(index), envelope), at: index)
      return (Array(text.utf8), isLast)
    }
    let first = try await read(0)
    var response = HTTPResponse(status: 200, json: .null)
    guard !first.isLast else {
      response.body = .bytes(first.bytes)
      return response
    }
    response.streamBytes = 2 * first.bytes.count
    response.body = .stream { writer in
      try await writer.write(first.bytes)
      for index in 1... {
        let piece = try await read(index)
        try await writer.write(piece.bytes)
        if piece.isLast { return }
      }
    }
    return response
  }
}
