import CoreServicesInterface
import Models
import StoreInterface

/// The merchant's own wording of each language.
struct WordingService {
  private static let mostPhrases: Int = 10_000
  private static let cache: TableCache<String, [String: String]> = TableCache(owner: "store", capacity: 20)

  /// English, and those that have only what shoppers read.
  let catalogs: [Language]

  func own(in language: String, _ transaction: any Transaction) throws -> [String: String] {
    try Self.cache.value(for: language, on: transaction.database) {
      try SettingsTable(transaction).value(of: "wording.\(language)") ?? [:]
    }
  }

  /// The merchant's `texts` come first.
  func list(in language: String, beside texts: [String], _ transaction: any Transaction) throws -> Wording {
    let own: [String: String] = try own(in: language, transaction)
    let ours: Set<String> = Set(catalogs.filter { $0.code != "en" }.flatMap(\.phrases.keys))
    let usual: [String: String] = catalogs.first { $0.code == language.prefix(2) }?.phrases ?? [:]
    var seen: Set<String> = ours
    let phrases: [String] = (texts + own.keys.sorted()).filter { seen.insert($0).inserted } + ours.sorted()
    return Wording(
      language: language,
      phrases: phrases.map {
        Wording.Entry(phrase: $0, usual: ours.contains($0) ? usual[$0] ?? $0 : nil, text: own[$0])
      })
  }

  func update(_ request: UpdateWording, in transaction: any Transaction) throws {
    let (settings, setting): (SettingsTable, String) = (
      try SettingsTable(locking: transaction), "wording.\(request.language)"
    )
    var own: [String: String] = try settings.value(of: setting) ?? [:]
    for (index, change) in request.phrases.enumerated() {
      let text: String? = change.text?.unlessBlank
      if let text, let stray = Self.gaps(in: text).subtracting(Self.gaps(in: change.phrase)).min() {
        throw Problem(.invalid, field: "phrases[\(index)].text", say("has \(stray), which its phrase has no value for"))
      }
      own[change.phrase] = text
    }
    guard own.count <= Self.mostPhrases, own.reduce(0, { $0 + $1.key.utf8.count + $1.value.utf8.count }) <= 2 << 20
    else {
      throw Problem(.tooLarge, say("A language may have \(Self.mostPhrases) phrases of your own, and 2 MiB of them."))
    }
    try settings.set(setting, json: own)
  }

  private static func gaps(in text: String) -> Set<String> {
    Set(text.matches(of: /\{[0-9]+\}/).map { String($0.output) })
  }
}
