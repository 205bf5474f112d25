import CoreServicesInterface
import Models
import UIComponents
import UIMarkup

/// Serves every component and every state of every screen, from sample data. It has no bus and no database.
public struct Gallery: HTTPResponder {
  private let samples: [Sample]

  /// The components' own samples are added to these.
  public init(_ samples: [Sample]) { self.samples = ComponentSamples.all + samples }

  public func bodyLimit(for head: HTTPRequestHead) -> Int { Limits.bodyBytes }

  public func respond(to head: HTTPRequestHead, body: [UInt8]) -> HTTPResponse {
    if let asset = HTTPResponse(assetAt: head.target) { return asset }
    if head.target.contains("picture") {
      return HTTPResponse(file: Array(Self.picture.utf8), type: "image/svg+xml", name: nil)
    }
    let sample = samples.first { Self.path(of: $0) == head.target }
    let index = HTML {
      Element.heading("Gallery")
      Element.tag("ul") {
        for sample in samples { #"<li><a href="\#(Self.path(of: sample))">\#(sample.name)</a></li>"# }
      }
    }
    let layout = Layout(
      branding: Branding(name: "Gallery"), menu: [Link(title: "All samples", url: "/")],
      isAdmin: sample?.isAdmin ?? false, path: head.target)
    return HTTPResponse(page: layout.document(title: sample?.name ?? "Samples", sample?.content ?? index), status: 200)
  }

  private static func path(of sample: Sample) -> String {
    "/samples/" + sample.name.lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: "-")
  }

  private static let picture: String = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#e4ded0"/>\
    <circle cx="5.5" cy="2.5" r=".8" fill="#d9a441"/><path d="M0 8l3-4.500 2 2.500 1-1 2 3z" fill="#5d8a78"/></svg>
    """
}
