// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "InvoicesInterface",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "InvoicesInterface", targets: ["InvoicesInterface"])
  ],
  dependencies: [
    .package(path: "../../../Models")
  ],
  targets: [
    .target(name: "InvoicesInterface", dependencies: ["Models"])
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
