// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "CatalogImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "CatalogImplementation", targets: ["CatalogImplementation"]),
    .library(name: "CatalogUI", targets: ["CatalogUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Cart/CartInterface"),
    .package(path: "../CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../Inventory/InventoryInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
    .package(path: "../../../TextReading"),
  ],
  targets: [
    .target(
      name: "CatalogImplementation",
      dependencies: [
        "CatalogInterface", "CoreServicesInterface", "InventoryInterface", "Models", "PricingInterface", "TextReading",
      ]),
    .target(
      name: "CatalogUI",
      dependencies: [
        "CartInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface", "Models", "PricingInterface",
        "StoreInterface", .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
