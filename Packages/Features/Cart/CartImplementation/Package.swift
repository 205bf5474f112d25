// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "CartImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "CartImplementation", targets: ["CartImplementation"]),
    .library(name: "CartUI", targets: ["CartUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../CartInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../Inventory/InventoryInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "CartImplementation",
      dependencies: [
        "AuthInterface", "CartInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface",
        "InventoryInterface", "Models", "PricingInterface",
      ]),
    .target(
      name: "CartUI",
      dependencies: [
        "CartInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface", "Models", "PricingInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
