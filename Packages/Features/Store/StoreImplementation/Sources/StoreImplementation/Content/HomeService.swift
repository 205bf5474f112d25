import CatalogInterface
import CoreServicesInterface
import Models
import StoreInterface

/// The sections of the front page.
struct HomeService {
  private static let cache: SingleCache<Home> = SingleCache(owner: "store")

  func get(_ request: GetHome, in transaction: any Transaction) throws -> Home {
    try Self.cache.value(on: transaction.database) { try SettingsTable(transaction).value(of: "home") ?? Home() }
  }

  func put(_ request: PutHome, in transaction: any Transaction) throws -> Home {
    let settings: SettingsTable = try SettingsTable(locking: transaction)
    let old: Home = try settings.value(of: "home") ?? Home()
    guard request.version ?? old.version == old.version else {
      throw Problem(.conflict, say("The home page has been changed since you opened it. Please look again."))
    }
    // What has been deleted since it was chosen must not stop the rest from being edited.
    let known: Set<String> = Set(old.sections.flatMap(\.links).map(\.url))
    for (index, section) in request.sections.enumerated() {
      for link in section.links where !known.contains(link.url) {
        do { try link.find(transaction) } catch  where Problem(reporting: error).code == .notFound {
          throw Problem(
            .invalid, field: "sections[\(index)].\(link.field)", say("names \(link.url), which is not there"))
        }
      }
    }
    let home: Home = Home(sections: request.sections, version: old.version + 1)
    try settings.set("home", json: home)
    return home
  }

  /// Takes what has been deleted out of the menus, and drops any button that led to it.
  func unlink(_ removal: AddressRemoved, in transaction: any Transaction) throws {
    let settings: SettingsTable = try SettingsTable(locking: transaction)
    for name in ["mainMenu", "footerMenu"] {
      guard let menu: [MenuItem] = try settings.value(of: name), menu.contains(where: { $0.url == removal.path }) else {
        continue
      }
      var (kept, isOrphan): ([MenuItem], Bool) = ([], false)
      for item in menu {
        if item.isNested != true { isOrphan = item.url == removal.path }
        if item.url != removal.path { kept.append(isOrphan ? MenuItem(title: item.title, url: item.url) : item) }
      }
      try settings.set(name, json: kept)
    }
    guard var home: Home = try settings.value(of: "home"),
      home.sections.contains(where: { $0.buttonUrl == removal.path })
    else { return }
    for index in home.sections.indices where home.sections[index].buttonUrl == removal.path {
      home.sections[index].buttonUrl = nil
      home.sections[index].buttonLabel = nil
    }
    try settings.set("home", json: Home(sections: home.sections, version: home.version + 1))
  }

  /// Keeps sections and menus pointing at what has been renamed.
  func follow(_ move: AddressMoved, in transaction: any Transaction) throws {
    let settings: SettingsTable = try SettingsTable(locking: transaction)
    for name in ["mainMenu", "footerMenu"] {
      guard var menu: [MenuItem] = try settings.value(of: name), menu.contains(where: { $0.url == move.from }) else {
        continue
      }
      for index in menu.indices where menu[index].url == move.from { menu[index].url = move.to }
      try settings.set(name, json: menu)
    }
    guard let old: Home = try settings.value(of: "home"),
      let handle = move.to.split(separator: "/").last.flatMap({ String(percentEncoded: $0.utf8) })
    else { return }
    func product(_ old: String) -> String { ProductScreen(handle: old).plainURL == move.from ? handle : old }
    func collection(_ old: String) -> String { CollectionScreen(handle: old).plainURL == move.from ? handle : old }
    let sections: [HomeSection] = old.sections.map { old in
      var section: HomeSection = old
      (section.products, section.collections) = (old.products?.map(product), old.collections?.map(collection))
      (section.collection, section.buttonUrl) = (
        old.collection.map(collection), old.buttonUrl == move.from ? move.to : old.buttonUrl
      )
      return section
    }
    if sections != old.sections { try settings.set("home", json: Home(sections: sections, version: old.version + 1)) }
  }
}

extension HomeSection {
  /// The products and collections that it names.
  fileprivate var links: [(field: String, url: String, find: (any Transaction) throws -> Void)] {
    let groups: [(String, String)] =
      (collections ?? []).map { ("collections", $0) } + (collection.map { [("collection", $0)] } ?? [])
    return (products ?? []).map { handle in
      ("products", ProductScreen(handle: handle).plainURL, { _ = try $0.send(GetAnyProduct(handle: handle)) })
    }
      + groups.filter { $0.1 != CollectionScreen.everything }.map { field, handle in
        (field, CollectionScreen(handle: handle).plainURL, { _ = try $0.send(GetCollection(handle: handle)) })
      }
  }
}
