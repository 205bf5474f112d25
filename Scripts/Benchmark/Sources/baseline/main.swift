import CoreServicesInterface
import Foundation
import MicrohttpdDriver
import Models
import SQLiteDriver

/// A simple durable request: shopd's HTTP server and database driver, and none of its features.
/// It reads one JSON row, changes it, writes it back and replies with it.
struct Baseline: HTTPResponder {
  private struct Record: Codable {
    var version: Int = 0
    var notes: [String] = Array(repeating: String(repeating: "x", count: 54), count: 8)
  }

  let database: any Database

  func bodyLimit(for head: HTTPRequestHead) -> Int { Limits.bodyBytes }

  func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse {
    do {
      let record = try await database.write { database in
        var record: Record =
          try database.row("SELECT body FROM rows WHERE id = \(head.target)")?[json: "body"] ?? .init()
        record.version += 1
        try database.execute(
          "INSERT INTO rows VALUES (\(head.target), \(json: record)) ON CONFLICT DO UPDATE SET body = excluded.body")
        return record
      }
      return try HTTPResponse(status: 200, json: JSON(encoding: record))
    } catch {
      return HTTPResponse(Problem(reporting: error))
    }
  }
}

guard CommandLine.arguments.count == 2 else {
  FileHandle.standardError.write(Data("Usage: baseline NEW_DATABASE\n".utf8))
  exit(2)
}
let database: SQLiteDatabase = try SQLiteDatabase(path: CommandLine.arguments[1])
try await database.write { _ = try $0.execute("CREATE TABLE rows (id TEXT PRIMARY KEY, body TEXT NOT NULL)") }
let socket: ListeningSocket = try ListeningSocket(host: "127.0.0.1", port: 0)
let server: MicrohttpdServer = try MicrohttpdServer(socket: socket, responder: Baseline(database: database))
FileHandle.standardError.write(Data("shopd is listening on http://127.0.0.1:\(socket.port)\n".utf8))
try await Task.sleep(for: .seconds(3600))
_ = await server.shutDown(within: .seconds(1))
