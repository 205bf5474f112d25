import CoreServicesInterface
import Models
import StoreInterface

/// Keeps the shop's settings, a row each.
struct StoreService: StoreUseCase {
  private static let defaultName: String = "Shop"

  let language: Language

  func get(_ request: GetStore, in transaction: any Transaction) throws -> Store {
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
      try transaction.database.execute(
        """
        INSERT INTO store_settings (setting, value) VALUES (\(setting), \(patch.value))
        ON CONFLICT (setting) DO UPDATE SET value = excluded.value
        """)
    }
    return try get(GetStore(), in: transaction)
  }

  func name(in transaction: any Transaction) throws -> String {
    try value(of: "name", in: transaction) ?? Self.defaultName
  }

  func renderContext(in transaction: any Transaction) throws -> RenderContext {
    RenderContext(
      language: language, zone: try value(of: "zone", in: transaction).map(TimeZoneID.init(rawValue:)) ?? .utc)
  }

  private func value(of setting: String, in transaction: any Transaction) throws -> String? {
    try transaction.database.row("SELECT value FROM store_settings WHERE setting = \(setting)")?["value"]
  }
}
