// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "PricingImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "PricingImplementation", targets: ["PricingImplementation"]),
    .library(name: "PricingUI", targets: ["PricingUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../PricingInterface"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
    .package(path: "../../../TextReading"),
  ],
  targets: [
    .target(
      name: "PricingImplementation",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CoreServicesInterface", "Models", "OrdersInterface", "PricingInterface",
        "StoreInterface", "TextReading",
      ]),
    .target(
      name: "PricingUI",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CheckoutInterface", "Models", "PricingInterface", "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
