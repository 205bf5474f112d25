import CoreServicesInterface
import Models
import UIMarkup

/// Text for a program to read, such as a sitemap. It is made afresh for each request.
public struct Publication: Sendable {
  let type: String
  let body: HTTPResponse.Body

  /// With one, it is a download.
  var name: String?

  /// A download, from an export that is read a piece at a time. The first is read now, so that a refusal is a page.
  public init(csvNamed name: String, page: @escaping @Sendable (_ cursor: String?) async throws -> CSVPage) async throws
  {
    let first: CSVPage = try await page(nil)
    (type, self.name) = ("text/csv", name)
    body = .stream { writer in
      var piece: CSVPage? = first
      while let current = piece {
        if !current.csv.isEmpty { try await writer.write(Array(current.csv.utf8)) }
        piece = current.nextCursor == nil ? nil : try await page(current.nextCursor)
      }
    }
  }

  public init(text: String) { (type, body) = ("text/plain", .bytes(Array(text.utf8))) }

  /// A download. `produce` writes it a part at a time, as fast as it is read.
  public init(
    named name: String, type: String,
    produce: @escaping @Sendable (_ write: ([UInt8]) async throws -> Void) async throws -> Void
  ) {
    (self.type, self.name) = (type, name)
    body = .stream { writer in try await produce { try await writer.write($0) } }
  }

  /// A download that is at hand.
  public init(_ file: Download, type: String) { (self.type, name, body) = (type, file.name, .bytes(file.bytes)) }

  /// XML, whose text is escaped as HTML's is. `produce` writes it a part at a time, as fast as it is read.
  public init(xml produce: @escaping @Sendable (_ write: (HTML) async throws -> Void) async throws -> Void) {
    type = "application/xml"
    body = .stream { writer in
      try await writer.write(Array(#"<?xml version="1.0" encoding="UTF-8"?>"#.utf8))
      try await produce { part in
        // XML has no way to write U+FFFE or U+FFFF.
        let text: String.UnicodeScalarView = part.description.unicodeScalars
        let bytes: [UInt8] =
          part.bytes.contains(0xEF) ? Array(String(text.filter { $0.value | 1 != 0xFFFF }).utf8) : part.bytes
        if !bytes.isEmpty { try await writer.write(bytes) }
      }
    }
  }
}
