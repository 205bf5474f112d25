// swift-tools-version: 6.2
import PackageDescription

// ProjectTool reads the sources as text, so it works on a checkout that does not compile. APITool reads OpenAPI,
// and SwiftAPITool the symbol graphs of built modules.
let package: Package = Package(
  name: "Tools",
  platforms: [.macOS(.v15)],
  dependencies: [.package(path: "../../Packages/Models")],
  targets: [
    .executableTarget(name: "ProjectTool"),
    .executableTarget(name: "APITool", dependencies: ["Models"]),
    .executableTarget(name: "SwiftAPITool"),
    .testTarget(name: "ProjectToolTests", dependencies: ["ProjectTool"]),
    .testTarget(name: "APIToolTests", dependencies: ["APITool", "Models"]),
    .testTarget(name: "SwiftAPIToolTests", dependencies: ["SwiftAPITool"]),
  ]
)

for target in package.targets {
  target.swiftSettings = [
    .treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny"),
    .enableUpcomingFeature("MemberImportVisibility"),
  ]
}
