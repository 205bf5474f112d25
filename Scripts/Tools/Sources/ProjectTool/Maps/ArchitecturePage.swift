/// docs/architecture.md, of which the parts between `<!-- generated: NAME -->` and `<!-- end -->` come from the code.
struct ArchitecturePage {
  private static let path: String = "docs/architecture.md"

  let project: Project

  func updated() throws -> String {
    let graph = DependencyGraph(project: project)
    let parts = [
      ("layers", graph.layers), ("calls", graph.calls), ("imports", graph.imports),
      ("events", try EventMap(project: project).table()),
    ]
    var page = try project.folder.text(at: Self.path)
    for (name, lines) in parts {
      let (opening, closing) = ("<!-- generated: \(name) -->\n", "<!-- end -->")
      guard let start = page.firstRange(of: opening)?.upperBound,
        let end = page[start...].firstRange(of: "<!--")?.lowerBound, page[end...].hasPrefix(closing)
      else { throw Failure("\(Self.path) needs the line \(opening.dropLast()), and then \(closing).") }
      page.replaceSubrange(start..<end, with: "\n" + lines.joined(separator: "\n") + "\n\n")
    }
    return page
  }
}
