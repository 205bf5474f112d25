// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "GiftCardsImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "GiftCardsImplementation", targets: ["GiftCardsImplementation"]),
    .library(name: "GiftCardsUI", targets: ["GiftCardsUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../GiftCardsInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "GiftCardsImplementation",
      dependencies: ["AuthInterface", "CoreServicesInterface", "GiftCardsInterface", "Models", "OrdersInterface"]),
    .target(
      name: "GiftCardsUI",
      dependencies: [
        "AuthInterface", "CheckoutInterface", "CoreServicesInterface", "GiftCardsInterface", "Models",
        "OrdersInterface", "StoreInterface", .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
