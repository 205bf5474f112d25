import CatalogInterface
import Foundation
import Models

/// The letter that starts each indexed term, and says where its word was found.
///
/// With the place in the term, a search of titles reads nothing of descriptions, and no positions need be stored.
enum SearchScope: String {
  case title = "t"
  /// The title, vendor, type, tags, options, SKUs and barcodes.
  case names = "n"
  case anywhere = "a"
  /// The end of a long name, from some letter on: `mischung`, of Hausmischung.
  case ending = "e"
  /// A whole SKU or barcode.
  case code = "k"
  // Each of these is a whole value, in hexadecimal.
  case tag = "g"
  case vendor = "v"
  case type = "y"
  case option = "o"
}

/// A term to look for.
struct SearchTerm {
  /// In bytes. Twice that fits in a tsvector's term.
  private static let longestValue: Int = 1020

  let text: String
  let isPrefix: Bool

  init(_ word: String, in scope: SearchScope, isPrefix: Bool) {
    text = scope.rawValue + word
    self.isPrefix = isPrefix
  }

  init(value: String, in scope: SearchScope) {
    self.init(Array(value.tagKey.utf8.prefix(Self.longestValue)).hex, in: scope, isPrefix: false)
  }

  init(code words: [String]) {
    self.init(
      String(words.joined(separator: "·").unicodeScalars.prefix(Self.longestValue / 2)), in: .code, isPrefix: false)
  }
}

extension String {
  /// What all spellings of a tag have in common.
  var tagKey: String {
    let key = trimmed.lowercased()
    return key.utf8.allSatisfy { $0 < 0x80 } ? key : key.precomposedStringWithCanonicalMapping
  }
}

extension ProductRecord {
  /// Well under the megabyte that a tsvector can hold.
  private static let mostTermBytes: Int = 500_000

  var tagKeys: Set<String> { Set(tags.map(\.tagKey)) }

  /// The values that filters pick it by, as they were written.
  var facets: [(scope: SearchScope, value: String)] {
    var seen: Set<String> = []
    let options: [String] = liveVariants.flatMap(\.options).map { "\($0.name):\($0.value)" }
    let groups: [(SearchScope, [String?])] = [
      (.tag, tags), (.vendor, [details.vendor]), (.type, [details.type]),
      (.option, options.filter { seen.insert($0.tagKey).inserted }.prefix(500).map(\.self)),
    ]
    return groups.flatMap { scope, values in values.compactMap { $0.map { (scope, $0) } } }
  }

  /// Its ``facets``, one to a line, each after its scope's letter.
  var facetLines: String { facets.map { $0.rawValue + $1 }.joined(separator: "\n") }

  /// What the title is sorted by. It is short, so that it fits in a cursor.
  var titleKey: String {
    String(String.UnicodeScalarView(SearchWords.of(title).joined(separator: " ").unicodeScalars.prefix(100)))
  }

  /// All that it can be found by, with a space between terms.
  var searchTerms: String {
    let (variants, translations): ([VariantRecord], [Translation]) = (
      liveVariants, (details.translations ?? [:]).sorted { $0.key < $1.key }.map(\.value)
    )
    let codes: [[String]] = variants.flatMap { [$0.sku, $0.barcode] }.compactMap {
      $0.map { SearchWords.of($0, isQuery: true) }
    }
    let whole: [SearchTerm] = facets.map { SearchTerm(value: $1, in: $0) } + codes.map(SearchTerm.init(code:))
    var terms: [String] = Set(whole.map(\.text)).sorted()
    var seen: Set<String> = []
    func add(_ words: [String], to scopes: SearchScope...) {
      for word in words where seen.insert(word).inserted {
        for scope in scopes { terms.append(scope.rawValue + word) }
      }
    }
    let titles: [String] = ([title] + translations.compactMap(\.title)).flatMap { SearchWords.of($0) }
    let names: [String] = (tags + [details.vendor, details.type].compactMap(\.self)).flatMap { SearchWords.of($0) }
    let options: [String] = variants.flatMap(\.options).flatMap { SearchWords.of($0.value) }
    // T-shirt is also tshirt.
    let joined: [String] = title.split(separator: " ").filter { $0.contains("-") }.map {
      SearchWords.of(String($0)).joined()
    }
    add(titles + joined.filter { (1...40).contains($0.unicodeScalars.count) }, to: .title, .names, .anywhere)
    add(names + codes.flatMap(\.self) + options, to: .names, .anywhere)
    terms += Set((titles + names).flatMap(WordForms.endings)).sorted().map { SearchScope.ending.rawValue + $0 }
    for text in [description] + translations.compactMap(\.description) + (details.attributes ?? []).map(\.value) {
      add(SearchWords.of(VisibleText(html: text).bytes), to: .anywhere)
    }
    var size = 0
    return terms.prefix { term in
      size += term.utf8.count + 1
      return size <= Self.mostTermBytes
    }.joined(separator: " ")
  }
}
