import Foundation
import Testing

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Every page of `shopd gallery` against its golden file. `SHOP_UPDATE_GALLERY=1` writes the files instead.
struct GalleryTests {
  private let folder = URL(fileURLWithPath: "../../Scripts/Gallery/", relativeTo: URL(fileURLWithPath: #filePath))

  @Test func eachPageIsAsItsGoldenFileHasIt() async throws {
    let pages = try await pages()
    if ProcessInfo.processInfo.environment["SHOP_UPDATE_GALLERY"] == "1" {
      try? FileManager.default.removeItem(at: folder)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      for (name, page) in pages { try Data(page.utf8).write(to: folder.appending(path: name)) }
    }

    #expect(try Set(FileManager.default.contentsOfDirectory(atPath: folder.path)) == Set(pages.keys))
    for (name, page) in pages {
      let golden = try String(contentsOf: folder.appending(path: name), encoding: .utf8)
      let changes = page.split(separator: "\n").difference(from: golden.split(separator: "\n"))
      #expect(changes.isEmpty, "\(name) has changed: \(Array(changes.prefix(4)))")
    }
  }

  /// By file name. The layout is kept once for the storefront and once for the admin, rather than with every page.
  private func pages() async throws -> [String: String] {
    let gallery = try Program("shopd", ["gallery", "--listen", "127.0.0.1:0"])
    try await eventually("the gallery listens") { !gallery.isRunning || gallery.output.hasSuffix("\n") }
    let site = try #require(gallery.output.firstMatch(of: /http:\/\/[0-9.:]+/)).output
    func get(_ path: Substring) async throws -> String {
      String(decoding: try await URLSession.shared.data(from: #require(URL(string: "\(site)\(path)"))).0, as: UTF8.self)
    }
    var pages: [String: String] = [:]
    for link in try await get("/").matches(of: /href="(\/samples\/([^"]+))"/) {
      let parts = try await get(link.1).components(separatedBy: "<main").flatMap {
        $0.components(separatedBy: "</main>")
      }
      try #require(parts.count == 3 && pages["\(link.2).html"] == nil, "\(link.2)")
      pages["\(link.2).html"] = tidy("<main\(parts[1])</main>")
      let layout = (parts[0] + parts[2]).replacing(/<title>.*<\/title>|&amp;v=\d+/, with: "")
      pages[layout.contains(#"class="admin""#) ? "layout-admin.html" : "layout-storefront.html"] = tidy(layout)
    }
    return pages
  }

  /// One block to a line, so that a change is easy to read and the source's own line ends do not count.
  private func tidy(_ html: String) -> String {
    let blocks =
      "main|header|footer|nav|section|article|div|p|h[1-3]|ul|ol|li|dl|form|fieldset|details|table|tr|meta|rect"
    return html.replacingOccurrences(of: #"\s+"#, with: " ", options: .regularExpression)
      .replacingOccurrences(of: " ?(</?(\(blocks))\\b[^>]*>) ?", with: "$1", options: .regularExpression)
      .replacingOccurrences(of: "<(\(blocks))\\b", with: "\n<$1", options: .regularExpression)
      .trimmingCharacters(in: .newlines) + "\n"
  }
}
