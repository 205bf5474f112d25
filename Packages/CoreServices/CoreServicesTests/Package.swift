// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "CoreServicesTests",
  platforms: [.macOS(.v15)],
  products: [.library(name: "CoreServicesMocks", targets: ["CoreServicesMocks"])],
  dependencies: [
    .package(path: "../CoreServicesImplementation"),
    .package(path: "../CoreServicesInterface"),
    .package(path: "../../Models"),
  ],
  targets: [
    .target(
      name: "CoreServicesMocks",
      dependencies: [
        .product(name: "BusDriver", package: "CoreServicesImplementation"), "CoreServicesInterface",
        .product(name: "DatabaseTools", package: "CoreServicesImplementation"), "Models",
        .product(name: "PostgresDriver", package: "CoreServicesImplementation"),
        .product(name: "SQLiteDriver", package: "CoreServicesImplementation"),
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
      ]),
    .testTarget(
      name: "CoreServicesTests",
      dependencies: [
        .product(name: "BusDriver", package: "CoreServicesImplementation"), "CoreServicesInterface",
        "CoreServicesMocks", .product(name: "CurlDriver", package: "CoreServicesImplementation"),
        .product(name: "DatabaseTools", package: "CoreServicesImplementation"),
        .product(name: "HTTPGateway", package: "CoreServicesImplementation"),
        .product(name: "MicrohttpdDriver", package: "CoreServicesImplementation"), "Models",
        .product(name: "PostgresDriver", package: "CoreServicesImplementation"),
        .product(name: "SQLiteDriver", package: "CoreServicesImplementation"),
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
        .product(name: "SystemDriver", package: "CoreServicesImplementation"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
