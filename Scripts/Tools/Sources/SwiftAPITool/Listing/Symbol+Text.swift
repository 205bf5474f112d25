import Foundation

extension SymbolGraph.Symbol {
  private static let unpromised: Set<String> = ["@discardableResult", "convenience", "indirect"]

  /// Its declaration, without what a caller cannot depend on: parameters' inner names, the values of defaults, and
  /// whether a property is stored. A type's name is left to its path.
  var text: String {
    let kept = declarationFragments.filter {
      $0.kind != "internalParam" && !(isType && $0.kind == "identifier") && !Self.unpromised.contains($0.spelling)
    }
    var text = kept.map(\.spelling).joined().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    if isType { return text.replacingOccurrences(of: " <", with: "<") }
    if var signature = Signature(text), takesParameters {
      signature.relabel(as: pathComponents.last ?? "")
      text = signature.description
    } else if kept.contains(where: { $0.kind == "keyword" && $0.spelling == "let" }) {
      text = (" " + text).replacingOccurrences(of: " let ", with: " var ").dropFirst() + " { get }"
    } else if kept.contains(where: { $0.kind == "keyword" && $0.spelling == "var" }), !text.hasSuffix("}") {
      text += " { get set }"
    }
    return text + (swiftExtension?.constraints?.clause ?? "")
  }

  /// The identifier of the type that a typealias names, if it names one whole: not `[Cart]`, `Cart?` or `Page<Cart>`.
  var aliasedType: String? {
    let named = declarationFragments.drop { $0.spelling != " = " }.dropFirst()
    return named.allSatisfy { $0.kind == "typeIdentifier" || $0.spelling.hasSuffix(".") }
      ? named.last?.preciseIdentifier : nil
  }

  private var takesParameters: Bool { pathComponents.last?.hasSuffix(")") ?? false }
}
