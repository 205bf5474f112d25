// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "InvoicesTests",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../../../Models"),
    .package(path: "../InvoicesImplementation"),
    .package(path: "../../Orders/OrdersInterface"),
  ],
  targets: [
    .testTarget(name: "InvoicesTests", dependencies: ["InvoicesImplementation", "Models", "OrdersInterface"])
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
