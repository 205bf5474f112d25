// swift-tools-version: 6.2
import PackageDescription

let drivers: String = "CoreServicesImplementation"

let package: Package = Package(
  name: "Benchmark",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../../Packages/CoreServices/CoreServicesImplementation"),
    .package(path: "../../Packages/CoreServices/CoreServicesInterface"),
    .package(path: "../../Packages/Models"),
  ],
  targets: [
    .executableTarget(name: "load"),
    .executableTarget(
      name: "baseline",
      dependencies: [
        "CoreServicesInterface", .product(name: "MicrohttpdDriver", package: drivers), "Models",
        .product(name: "SQLiteDriver", package: drivers),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
}
