// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "AgentsTests",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../AgentsImplementation"),
    .package(path: "../AgentsInterface"),
    .package(path: "../../../CoreServices/CoreServicesImplementation"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .testTarget(
      name: "AgentsTests",
      dependencies: [
        "AgentsImplementation", "AgentsInterface", .product(name: "BusDriver", package: "CoreServicesImplementation"),
        "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"), "Models",
        .product(name: "SigningDriver", package: "CoreServicesImplementation"),
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
      ])
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
