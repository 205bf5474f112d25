// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "HealthTests",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../../../Models"),
    .package(path: "../HealthImplementation"),
    .package(path: "../HealthInterface"),
  ],
  targets: [
    .testTarget(
      name: "HealthTests",
      dependencies: [
        "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"), "Models",
        "HealthImplementation", "HealthInterface",
      ])
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
