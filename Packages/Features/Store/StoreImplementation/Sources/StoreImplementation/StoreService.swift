import CatalogInterface
import CoreServicesInterface
import Models
import StoreInterface

/// Who the shop is.
struct StoreService: StoreUseCase {

  private static let cache: SingleCache<Store> = SingleCache(owner: "store")

  let wording: WordingService

  func get(_ request: GetStore, in transaction: any Transaction) throws -> Store { try store(in: transaction) }

  func store(in transaction: any Transaction) throws -> Store {
    try Self.cache.value(on: transaction.database) {
      let (settings, pages): (SettingsTable, PageTable) = (SettingsTable(transaction), PageTable(transaction))
      var store: Store = try Store(
        name: settings["name"] ?? Store.defaultName, theme: ThemeService.published(in: settings))
      (store.logoUrl, store.accentColor) = try (settings["logo"], settings["accent"])
      (store.terms, store.privacy, store.returns) = try (
        pages.policy("terms"), pages.policy("privacy"), pages.policy("returns")
      )
      store.policyPages = try pages.policyHandles()
      (store.imprint, store.withdrawal) = try (pages.policy("imprint"), pages.policy("withdrawal"))
      store.country = try settings["country"].map(Country.init(rawValue:))
      store.consumerRules =
        try settings.value(of: "consumerRules")
        ?? (store.country.map(Country.europeanUnion.contains) == true ? ConsumerRule.known : [])
      (store.deliveryTime, store.guaranteeNoticeUrl) = try (settings["deliveryTime"], settings["guaranteeNotice"])
      store.timeZone = try settings["zone"].map(TimeZoneID.init(rawValue:)) ?? .utc
      store.languages = try settings.value(of: "languages") ?? store.languages
      (store.description, store.announcement) = try (settings["description"], settings["announcement"])
      store.announcementUrl = try settings["announcementUrl"]
      (store.email, store.phone, store.address) = try (settings["email"], settings["phone"], settings["address"])
      let everything: String = CollectionScreen(handle: CollectionScreen.everything).plainURL
      store.mainMenu = try settings.value(of: "mainMenu") ?? [MenuItem(title: "All products", url: everything)]
      store.footerMenu = try settings.value(of: "footerMenu") ?? []
      store.isClosed = try settings["pass"] != nil
      return store
    }
  }

  func front(_ request: GetStorefront, in transaction: any Transaction) throws -> Storefront {
    var store: Store = try store(in: transaction)
    let language: String = store.language(for: request.language)
    let draft: Theme? =
      try DoorService.isPreviewing(transaction) ? ThemeService.draft(in: SettingsTable(transaction)) : nil
    if let draft { (store.theme, store.logoUrl, store.accentColor) = (draft, draft.logoUrl, draft.accentColor) }
    return try Storefront(
      store: store, language: language, wording: wording.own(in: language, transaction),
      themeVersion: ThemeService.version(of: store.theme, isDraft: draft != nil, in: transaction),
      isLocked: DoorService.isLocked(transaction), isPreview: draft != nil)
  }

  func update(_ request: UpdateStore, in transaction: any Transaction) throws -> Store {
    if let zone = request.timeZone?.value, !TimeZoneID(rawValue: zone).isKnown {
      throw Problem(.invalid, field: "timeZone", say("must be a time zone, such as Europe/Berlin"))
    }
    if let languages = request.languages?.value, Set(languages).count < languages.count {
      throw Problem(.invalid, field: "languages", say("must not have a language twice"))
    }
    let settings: SettingsTable = try SettingsTable(locking: transaction)
    let texts: KeyValuePairs<String, Patch<String>?> = [
      "name": request.name, "logo": request.logoUrl, "accent": request.accentColor, "zone": request.timeZone,
      "description": request.description, "announcement": request.announcement,
      "announcementUrl": request.announcementUrl, "email": request.email, "phone": request.phone,
      "address": request.address, "deliveryTime": request.deliveryTime, "guaranteeNotice": request.guaranteeNoticeUrl,
    ]
    for case (let setting, let patch?) in texts { try settings.set(setting, to: patch.value) }
    for case (let handle, let patch?) in [
      ("terms", request.terms), ("privacy", request.privacy), ("returns", request.returns),
      ("imprint", request.imprint), ("withdrawal", request.withdrawal),
    ] {
      try PageTable(transaction).setPolicy(handle, to: patch.value)
    }
    if let patch = request.country { try settings.set("country", to: patch.value?.rawValue) }
    if let patch = request.consumerRules { try settings.set("consumerRules", json: patch.value) }
    if let patch = request.languages { try settings.set("languages", json: patch.value) }
    for case (let menu, let patch?) in [("mainMenu", request.mainMenu), ("footerMenu", request.footerMenu)] {
      guard patch.value?.first?.isNested != true else {
        throw Problem(.invalid, field: "\(menu)[0].isNested", say("needs a link above it"))
      }
      try settings.set(menu, json: patch.value)
    }
    return try store(in: transaction)
  }

  func renderContext(for language: String?, in transaction: any Transaction) throws -> RenderContext {
    let store: Store = try store(in: transaction)
    let code: String = store.language(for: language)
    return store.renderContext(in: code, catalogs: wording.catalogs, wording: try wording.own(in: code, transaction))
  }

  func words(_ request: GetWording, in transaction: any Transaction) throws -> Wording {
    let (store, home): (Store, Home) = try (store(in: transaction), HomeService().get(GetHome(), in: transaction))
    let texts: [String?] =
      [store.description, store.announcement, store.deliveryTime] + (store.mainMenu + store.footerMenu).map(\.title)
      + home.sections.flatMap { [$0.heading, $0.text, $0.buttonLabel] }
    return try wording.list(in: request.language, beside: texts.compactMap(\.self), transaction)
  }

  func reword(_ request: UpdateWording, in transaction: any Transaction) throws -> Wording {
    try wording.update(request, in: transaction)
    return try words(GetWording(language: request.language), in: transaction)
  }

  func keepPictures(_ event: PicturesExpiring, in transaction: any Transaction) throws {
    let used: [PictureID] = try event.pictures.filter {
      try SettingsTable(transaction).mentions($0.rawValue) || PageTable(transaction).mentions($0.rawValue)
    }
    _ = try transaction.send(KeepPictures(pictures: used))
  }
}

extension Store {
  /// `de` stands for `de-AT`, and the other way round.
  fileprivate func language(for wanted: String?) -> String {
    languages.first { $0 == wanted } ?? languages.first { $0.prefix(2) == wanted?.prefix(2) } ?? languages.first ?? "en"
  }
}
