/// A folder that is, or should be, a Swift package.
struct ProjectPackage {
  /// Whose package it is.
  enum Owner: Hashable {
    case executables, core
    /// A package of its own in Executables, which stands for someone else's client.
    case app(String)
    /// One that depends on the root package, and so stands for someone else's shop.
    case outsideShop(String)
    case shared(String)
    case feature(String)
  }

  /// Which of its owner's three packages it is.
  enum Part: String, CaseIterable {
    case interface = "Interface"
    case implementation = "Implementation"
    case tests = "Tests"
  }

  let folder: String
  let owner: Owner
  /// None for the root and for a shared package, which are not split in three.
  let part: Part?
  let manifest: Manifest?

  var name: String { String(folder.split(separator: "/").last ?? "") }

  var feature: String? { if case .feature(let name) = owner { name } else { nil } }
}
