// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "CatalogTests",
  platforms: [.macOS(.v15)],
  products: [.library(name: "CatalogMocks", targets: ["CatalogMocks"])],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesImplementation"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../CatalogImplementation"),
    .package(path: "../CatalogInterface"),
    .package(path: "../../Inventory/InventoryInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../../Models"),
    .package(path: "../../../TextReading"),
  ],
  targets: [
    .target(
      name: "CatalogMocks",
      dependencies: [
        "CatalogInterface", "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"),
        "Models",
      ]),
    .testTarget(
      name: "CatalogTests",
      dependencies: [
        "CatalogImplementation", "CatalogInterface", "CoreServicesInterface",
        .product(name: "CoreServicesMocks", package: "CoreServicesTests"), "InventoryInterface", "Models",
        .product(name: "BusDriver", package: "CoreServicesImplementation"),
        .product(name: "DatabaseTools", package: "CoreServicesImplementation"),
        "PricingInterface", "TextReading", .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
