// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "InventoryImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "InventoryImplementation", targets: ["InventoryImplementation"]),
    .library(name: "InventoryUI", targets: ["InventoryUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../InventoryInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "InventoryImplementation",
      dependencies: ["CatalogInterface", "CoreServicesInterface", "InventoryInterface", "Models"]),
    .target(
      name: "InventoryUI",
      dependencies: [
        "CatalogInterface", "InventoryInterface", "Models", "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
