// swift-tools-version: 6.2
import PackageDescription

// `Scripts/new-feature` adds a line here. `also` names a feature's products beside its Interface and Implementation.
let features: [Feature] = [
  Feature("Agents", also: ["AgentsUI"]),
  Feature("Auth", also: ["AuthUI"]),
  Feature("Cart", also: ["CartUI", "CartMocks"]),
  Feature("Catalog", also: ["CatalogUI", "CatalogMocks"]),
  Feature("Checkout", also: ["CheckoutUI"]),
  Feature("GiftCards", also: ["GiftCardsUI"]),
  Feature("Health", also: ["HealthUI"]),
  Feature("Inventory", also: ["InventoryUI", "InventoryMocks"]),
  Feature("Invoices", also: ["InvoicesUI"]),
  Feature("Moving", also: ["MovingUI"]),
  Feature("Notifications", also: ["NotificationsUI", "NotificationsMocks"]),
  Feature("Orders", also: ["OrdersUI", "OrdersMocks"]),
  Feature("Payments", also: ["PaymentsUI", "StripeGateway", "PaymentsMocks"]),
  Feature("Pricing", also: ["PricingUI", "PricingMocks"], fixtures: ["Fixtures"]),
  Feature("Store", also: ["StoreUI"]),
]

typealias Modules = [Target.Dependency]

let core: Modules = ["Models", "CoreServicesInterface"]
let coreUI: Modules = products(["UIComponents", "UIMarkup", "UIScreens"], of: "CoreUI")
let drivers: Modules = products(
  [
    "BusDriver", "CurlDriver", "DatabaseTools", "HTTPGateway", "MicrohttpdDriver", "OneTimeCodeDriver",
    "PostgresDriver", "SQLiteDriver",
    "SigningDriver", "SodiumDriver", "SystemDriver",
  ], of: "CoreServicesImplementation")
let bench: Modules = core + drivers + products(["CoreServicesMocks"], of: "CoreServicesTests")
let interfaces: Modules = features.flatMap(\.interface)
let implementations: Modules = features.flatMap(\.implementation)
let mocks: Modules = features.flatMap(\.mocks)
let client: Modules = interfaces + ["Models", "ShopClient"]
let wholeShop: Modules = ["ShopClient", "ShopComposition", "ShopServer", "ShopWords", "shop", "shopd"]

let programs: [Target] = [
  .target(
    name: "ShopComposition",
    dependencies: [core, coreUI, drivers, interfaces, implementations, ["ShopWords"]].flatMap(\.self),
    path: "Executables/ShopComposition"),
  // Its long lists would otherwise be compiled again after each edit to any feature.
  .target(name: "ShopWords", dependencies: ["Models"], path: "Executables/ShopWords"),
  .target(name: "CommandOptions", dependencies: ["Models"], path: "Executables/CommandOptions"),
  .target(
    name: "ShopServer", dependencies: core + drivers + ["CommandOptions", "HealthInterface", "ShopComposition"],
    path: "Executables/ShopServer"),
  // jemalloc takes a tenth off the cost of an order.
  .executableTarget(
    name: "shopd", dependencies: ["ShopServer"], path: "Executables/shopd",
    linkerSettings: [.linkedLibrary("jemalloc", .when(platforms: [.linux], configuration: .release))]),
  .target(
    name: "ShopREPL", dependencies: client + ["CEditline", "CommandOptions", "TextReading"],
    path: "Executables/ShopREPL"),
  .target(
    name: "ShopPrompt", dependencies: ["CommandOptions", "ShopComposition", "ShopREPL"], path: "Executables/ShopPrompt"),
  .executableTarget(name: "shop", dependencies: ["ShopPrompt"], path: "Executables/shop"),
  .systemLibrary(
    name: "CEditline", path: "Executables/CEditline", pkgConfig: "libedit",
    providers: [.apt(["libedit-dev"]), .brew(["libedit"])]),
]

// Each suite is offered here all that it may import. Its own package's manifest says what it does import.
let suites: [Target] =
  features.map { $0.suite(using: bench + interfaces + mocks + ["TextReading"]) } + [
    .testTarget(name: "ModelsTests", dependencies: ["Models"], path: "Packages/Models/Tests/ModelsTests"),
    .testTarget(name: "CoreUITests", dependencies: core + coreUI, path: "Packages/CoreUI/Tests/CoreUITests"),
    .testTarget(
      name: "CoreServicesTests", dependencies: bench,
      path: "Packages/CoreServices/CoreServicesTests/Tests/CoreServicesTests"),
    .testTarget(
      name: "ShopClientTests", dependencies: ["Models", "ShopClient"], path: "Packages/ShopClient/Tests/ShopClientTests"
    ),
    .testTarget(name: "CommandOptionsTests", dependencies: ["CommandOptions"], path: "Executables/CommandOptionsTests"),
    .testTarget(
      name: "ShopREPLTests", dependencies: client + ["CommandOptions", "ShopComposition", "ShopREPL"],
      path: "Executables/ShopREPLTests"),
    .testTarget(
      name: "SystemTests",
      dependencies: [bench, coreUI, interfaces, implementations, mocks, wholeShop].flatMap(\.self),
      path: "Executables/SystemTests"),
    .testTarget(
      name: "SimulatorTests", dependencies: bench + interfaces + mocks + ["ShopComposition"],
      path: "Executables/SimulatorTests"),
  ]

// All suites are built into one program, so `Scripts/simulate` leaves out those that it need not optimise.
let onlySuite: String? = Context.environment["SHOP_ONLY_SUITE"]

let shared: [String] = [
  "Models", "CoreUI", "ShopClient", "CoreServices/CoreServicesInterface", "CoreServices/CoreServicesImplementation",
  "CoreServices/CoreServicesTests", "TextReading",
]

let package: Package = Package(
  name: "shopd",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "shopd", targets: ["shopd"]), .executable(name: "shop", targets: ["shop"]),
    .library(name: "ShopServer", targets: ["ShopServer"]), .library(name: "ShopPrompt", targets: ["ShopPrompt"]),
  ],
  dependencies: (shared + features.flatMap(\.packages)).map { .package(path: "Packages/\($0)") },
  targets: programs + suites.filter { $0.name == onlySuite ?? $0.name }
)

for target in package.targets where target.type != .system {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}

func products(_ names: [String], of package: String) -> Modules { names.map { .product(name: $0, package: package) } }

/// A feature's three packages, and their products.
struct Feature {
  let name: String
  let interface: Modules
  let implementation: Modules
  let mocks: Modules
  /// The folders in its suite that hold no Swift.
  let fixtures: [String]

  init(_ name: String, also others: [String] = [], fixtures: [String] = []) {
    self.name = name
    self.fixtures = fixtures
    interface = products(["\(name)Interface"], of: "\(name)Interface")
    implementation = products(
      ["\(name)Implementation"] + others.filter { !$0.hasSuffix("Mocks") }, of: "\(name)Implementation")
    mocks = products(others.filter { $0.hasSuffix("Mocks") }, of: "\(name)Tests")
  }

  var packages: [String] {
    (["Interface", "Implementation"] + (mocks.isEmpty ? [] : ["Tests"])).map { "Features/\(name)/\(name)\($0)" }
  }

  func suite(using modules: Modules) -> Target {
    .testTarget(
      name: "\(name)Tests", dependencies: modules + implementation,
      path: "Packages/Features/\(name)/\(name)Tests/Tests/\(name)Tests", exclude: fixtures)
  }
}
