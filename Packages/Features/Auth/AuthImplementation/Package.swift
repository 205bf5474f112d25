// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "AuthImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "AuthImplementation", targets: ["AuthImplementation"]),
    .library(name: "AuthUI", targets: ["AuthUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../AuthInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(name: "AuthImplementation", dependencies: ["AuthInterface", "CoreServicesInterface", "Models"]),
    .target(
      name: "AuthUI",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CoreServicesInterface", "Models", "OrdersInterface", "PricingInterface",
        "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
