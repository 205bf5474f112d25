// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "PaymentsTests",
  platforms: [.macOS(.v15)],
  products: [.library(name: "PaymentsMocks", targets: ["PaymentsMocks"])],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesImplementation"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../PaymentsImplementation"),
    .package(path: "../PaymentsInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "PaymentsMocks",
      dependencies: [
        "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"),
        .product(name: "CurlDriver", package: "CoreServicesImplementation"),
        .product(name: "MicrohttpdDriver", package: "CoreServicesImplementation"), "Models", "PaymentsInterface",
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
      ]),
    .testTarget(
      name: "PaymentsTests",
      dependencies: [
        .product(name: "BusDriver", package: "CoreServicesImplementation"), "CoreServicesInterface",
        .product(name: "CoreServicesMocks", package: "CoreServicesTests"),
        .product(name: "CurlDriver", package: "CoreServicesImplementation"),
        .product(name: "HTTPGateway", package: "CoreServicesImplementation"), "Models", "PaymentsImplementation",
        "PaymentsInterface", "PaymentsMocks", .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
        .product(name: "StripeGateway", package: "PaymentsImplementation"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
