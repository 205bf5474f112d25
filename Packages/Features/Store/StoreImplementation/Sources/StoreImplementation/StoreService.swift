import CoreServicesInterface
import Models
import StoreInterface

/// Keeps the shop's settings, a row each.
struct StoreService: StoreUseCase {
  private static let defaultName: String = "Shop"

  private static let cache: SingleCache<Store> = SingleCache(owner: "store")

  let language: Language

  func get(_ request: GetStore, in transaction: any Transaction) throws -> Store {
    try Self.cache.value(on: transaction.database) { try read(in: transaction) }
  }

  private func read(in transaction: any Transaction) throws -> Store {
    let settings: [String: String] = try transaction.database.rows(
      "SELECT * FROM store_settings WHERE value IS NOT NULL"
    )
    .reduce(into: [:]) { $0[try $1["setting"]] = try $1["value"] as String }
    return Store(
      name: settings["name"] ?? Self.defaultName, logoUrl: settings["logo"], accentColor: settings["accent"],
      terms: settings["terms"], privacy: settings["privacy"], returns: settings["returns"],
      timeZone: settings["zone"].map(TimeZoneID.init(rawValue:)) ?? .utc)
  }

  func update(_ request: UpdateStore, in transaction: any Transaction) throws -> Store {
    if let zone = request.timeZone?.value, !TimeZoneID(rawValue: zone).isKnown {
      throw Problem(.invalid, field: "timeZone", say("must be a time zone, such as Europe/Berlin"))
    }
    let patches: KeyValuePairs<String, Patch<String>?> = [
      "name": request.name, "logo": request.logoUrl, "accent": request.accentColor, "terms": request.terms,
      "privacy": request.privacy, "returns": request.returns, "zone": request.timeZone,
    ]
    for case (let setting, let patch?) in patches {
      try transaction.database.perform(
        """
        INSERT INTO store_settings (setting, value) VALUES (\(setting), \(patch.value))
        ON CONFLICT (setting) DO UPDATE SET value = excluded.value
        """)
    }
    return try get(GetStore(), in: transaction)
  }

  func name(in transaction: any Transaction) throws -> String {
    try get(GetStore(), in: transaction).name
  }

  func renderContext(in transaction: any Transaction) throws -> RenderContext {
    RenderContext(language: language, zone: try get(GetStore(), in: transaction).timeZone)
  }
}
