// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "CoreServicesImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "BusDriver", targets: ["BusDriver"]),
    .library(name: "CurlDriver", targets: ["CurlDriver"]),
    .library(name: "DatabaseTools", targets: ["DatabaseTools"]),
    .library(name: "HTTPGateway", targets: ["HTTPGateway"]),
    .library(name: "MicrohttpdDriver", targets: ["MicrohttpdDriver"]),
    .library(name: "OneTimeCodeDriver", targets: ["OneTimeCodeDriver"]),
    .library(name: "PostgresDriver", targets: ["PostgresDriver"]),
    .library(name: "SigningDriver", targets: ["SigningDriver"]),
    .library(name: "SodiumDriver", targets: ["SodiumDriver"]),
    .library(name: "SQLiteDriver", targets: ["SQLiteDriver"]),
    .library(name: "SystemDriver", targets: ["SystemDriver"]),
  ],
  dependencies: [
    .package(path: "../CoreServicesInterface"),
    .package(path: "../../Models"),
  ],
  targets: [
    .target(name: "BusDriver", dependencies: ["ClientTurns", "Deflating", "CoreServicesInterface", "Models"]),
    .target(name: "ClientTurns"),
    .target(name: "CurlDriver", dependencies: ["CCurl", "CIDN2", "CoreServicesInterface", "Models"]),
    .target(name: "DatabaseSupport", dependencies: ["CoreServicesInterface"]),
    .target(name: "DatabaseTools", dependencies: ["CoreServicesInterface"]),
    .target(name: "Deflating", dependencies: ["CZlib"]),
    .target(name: "HTTPGateway", dependencies: ["Deflating", "CoreServicesInterface", "Models"]),
    .target(name: "MicrohttpdDriver", dependencies: ["CMicrohttpd", "ClientTurns", "CoreServicesInterface", "Models"]),
    .target(name: "OneTimeCodeDriver", dependencies: ["COpenSSL", "CQREncode", "CoreServicesInterface"]),
    .target(name: "PostgresDriver", dependencies: ["CPostgres", "CoreServicesInterface", "DatabaseSupport"]),
    .target(name: "SigningDriver", dependencies: ["CECDSA", "CoreServicesInterface", "Models"]),
    .target(name: "SodiumDriver", dependencies: ["CSodium", "CoreServicesInterface", "Models"]),
    .target(name: "SQLiteDriver", dependencies: ["CSQLite", "CoreServicesInterface", "DatabaseSupport", "Models"]),
    .target(name: "SystemDriver", dependencies: ["CoreServicesInterface", "Models"]),
    .systemLibrary(name: "CCurl", pkgConfig: "libcurl", providers: [.apt(["libcurl4-openssl-dev"]), .brew(["curl"])]),
    .systemLibrary(name: "CECDSA", pkgConfig: "libcrypto", providers: [.apt(["libssl-dev"]), .brew(["openssl"])]),
    .systemLibrary(name: "CIDN2", pkgConfig: "libidn2", providers: [.apt(["libidn2-dev"]), .brew(["libidn2"])]),
    .systemLibrary(
      name: "CMicrohttpd", pkgConfig: "libmicrohttpd",
      providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
    .systemLibrary(name: "CPostgres", pkgConfig: "libpq", providers: [.apt(["libpq-dev"]), .brew(["libpq"])]),
    .systemLibrary(
      name: "CSodium", pkgConfig: "libsodium", providers: [.apt(["libsodium-dev"]), .brew(["libsodium"])]),
    .systemLibrary(name: "COpenSSL", pkgConfig: "libcrypto", providers: [.apt(["libssl-dev"]), .brew(["openssl"])]),
    .systemLibrary(
      name: "CQREncode", pkgConfig: "libqrencode", providers: [.apt(["libqrencode-dev"]), .brew(["qrencode"])]),
    .systemLibrary(name: "CSQLite", pkgConfig: "sqlite3", providers: [.apt(["libsqlite3-dev"]), .brew(["sqlite"])]),
    .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"]), .brew(["zlib"])]),
  ]
)

for target in package.targets where target.type != .system {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
