// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "PaymentsImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "PaymentsImplementation", targets: ["PaymentsImplementation"]),
    .library(name: "PaymentsUI", targets: ["PaymentsUI"]),
    .library(name: "StripeGateway", targets: ["StripeGateway"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../PaymentsInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "PaymentsImplementation",
      dependencies: ["CoreServicesInterface", "Models", "OrdersInterface", "PaymentsInterface"]),
    .target(
      name: "PaymentsUI",
      dependencies: [
        "Models", "PaymentsInterface", "StoreInterface", .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
    .target(name: "StripeGateway", dependencies: ["CoreServicesInterface", "Models", "PaymentsInterface"]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
