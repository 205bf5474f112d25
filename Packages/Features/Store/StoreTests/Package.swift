// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "StoreTests",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesImplementation"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../Payments/PaymentsTests"),
    .package(path: "../../Pricing/PricingTests"),
    .package(path: "../StoreImplementation"),
    .package(path: "../StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .testTarget(
      name: "StoreTests",
      dependencies: [
        "CheckoutInterface", "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"),
        "Models", .product(name: "PaymentsMocks", package: "PaymentsTests"),
        .product(name: "PricingMocks", package: "PricingTests"),
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"), "StoreImplementation", "StoreInterface",
      ])
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
