import Models

/// Makes PDF files.
public protocol PDFPrinter: Sendable {
  /// Whether what it needs is installed.
  var isReady: Bool { get }

  /// Each page is an SVG document that refers to no other file. The same pages and date give the same bytes, for as
  /// long as the fonts and the printer stay as they are.
  func pdf(of pages: [String], dated date: Timestamp) async throws -> [UInt8]
}
