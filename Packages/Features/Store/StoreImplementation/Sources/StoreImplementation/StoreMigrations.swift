import CoreServicesInterface

extension Migrations {
  static let store: Migrations = Migrations(
    owner: "store",
    steps: [
      Step("ALTER TABLE checkout_shop RENAME TO store_settings"), Step(watching: ["store_settings"], of: "store"),
    ])
}
