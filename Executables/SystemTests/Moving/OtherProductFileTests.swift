import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import MovingInterface
import Testing

/// Files of products as other shops and suppliers write them.
struct OtherProductFileTests {
  private struct PictureServer: HTTPClient {
    let answer: Stub<OutgoingRequest, OutgoingResponse> = Stub("HTTPClient.send")

    func send(_ request: OutgoingRequest) throws -> OutgoingResponse { try answer(request) }
  }

  private let (shop, server): (AccountShop, PictureServer)

  init() async throws {
    server = PictureServer()
    shop = try await AccountShop(http: server)
  }

  private func product(_ handle: String) async throws -> AdminProduct {
    try await shop.admin.send(GetAnyProduct(handle: handle))
  }

  @Test(arguments: [
    "ID,Type,UGS,Nom,Publié,Tarif régulier,Poids (g),Nom de l’attribut 1,Valeur(s) de l’attribut 1 ",
    "ID,Typ,Artikelnummer,Name,Veröffentlicht,Regulärer Preis,Gewicht (g),Attribut 1 Name,Attribut 1 Wert(e)",
    "ID,Tipo,SKU,Nombre,Publicado,Precio normal,Peso (g),Nombre del atributo 1,Valor(es) del atributo 1",
    "Identyfikator,Rodzaj,SKU,Nazwa,Opublikowano,Cena,Waga (g),Nazwa atrybutu 1,Wartości atrybutu 1",
  ])
  func wooCommerceInItsOwnLanguages(header: String) async throws {
    #expect(try await shop.move(header + "\n7,simple,M1,Mug,1,\"9,50\",300,Size,L").notes == [])
    let variant = try await product("mug").variants[0]
    #expect(variant.sku == "M1" && variant.prices == ["USD": 950] && variant.weightGrams == 300 && variant.name == "L")
  }

  @Test func categoriesBecomeCollectionsAndAHiddenProductStaysHidden() async throws {
    try await shop.move(
      """
      ID,Type,Name,Regular price,Categories,Visibility in catalog
      1,simple,Oxford,5,"Men > Shirts, Sale",visible
      2,simple,Blouse,5,Women > Shirts,visible
      3,simple,Secret,5,Uncategorized,hidden
      """)
    let collections = try await shop.admin.send(ListAllCollections()).items
    #expect(collections.map(\.handle) == ["men", "men-shirts", "sale", "women", "women-shirts"])
    #expect(try await shop.guest.send(ListProducts(collection: "men")).items.map(\.handle) == ["oxford"])
    #expect(try await product("secret").status == .draft)
  }

  @Test func theGoodRowsOfAFileCanComeInAndAHandleIsMade() async throws {
    let file =
      "Handle,Title,Option1 Name,Option1 Value,Price\n,Linen Cap,Size,S,5\n,,,M,8.403361\n,,,L,7\nbad,Bad,,,free"
    await #expect(throws: Problem.self) { try await shop.move(file) }
    let report = try await shop.move(file) { $0.skipBadRows = true }
    #expect(report.notes.map(\.row) == [3, 5] && report.notes.allSatisfy { $0.kind == .leftOut })
    #expect(try await shop.admin.send(ListAllProducts()).items.flatMap(\.variants).map(\.name) == ["S", "L"])
    #expect(try await product("linen-cap").title == "Linen Cap")
  }

  @Test func aPriceListCannotRenameASKU() async throws {
    try await shop.admin.sell("MUG")
    await #expect(throws: Problem.self) { try await shop.move("Handle,SKU,Price\nMUG,OTHER,5") }
    #expect(try await product("MUG").variants[0].sku == "MUG")
  }

  @Test func anySheetIsMatchedOnce() async throws {
    let header = "Preisliste 2030;;;;\nName;Größe;VK;Bestand;kg\n"
    await #expect(throws: Problem.self) { try await shop.move(header + "Hemd;S;12,90;3;0,25") }
    let columns = ["Name=title", "Größe=option", "VK=price", "Bestand=stock", "kg=kilograms"]
    let preview = try await shop.move(header + "Hemd;S;12,90;3;0,25") { ($0.columns, $0.dryRun) = (columns, true) }
    #expect(preview.changes.contains { $0.field == "Price" && $0.new == "$12.90" })
    try await shop.move(header + "Hemd;S;12,90;3;0,25") { $0.columns = columns }
    try await shop.move(header + "Hemd;S;13,90;3;0,25\nHemd;M;14,90;1;0,3")
    let variants = try await product("hemd").variants
    #expect(variants.map { $0.prices["USD"] } == [1390, 1490] && variants.map(\.weightGrams) == [250, 300])
    #expect(variants[1].options == [VariantOption(name: "Größe", value: "M")])
  }

  @Test func picturesAreCopiedThroughTheGuardAndStayCopied() async throws {
    let picture = Array(#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#.utf8)
    server.answer.arrange {
      switch $0.url {
      case "https://cdn.example/a.svg": OutgoingResponse(status: 302, headers: ["location": "/b.svg"])
      case "https://cdn.example/b.svg": OutgoingResponse(status: 200, body: picture)
      default: OutgoingResponse(status: 404)
      }
    }
    let file = """
      Handle,Title,Body (HTML),Variant Price,Image Src,Variant Image
      mug,Mug,"<img src=""//cdn.example/b.svg"">",5,https://cdn.example/a.svg,https://cdn.example/a.svg
      mug,,,,https://cdn.example/gone.jpg,
      """
    try await shop.move(file) { $0.copyPictures = true }
    try await shop.wait(seconds: 3)
    let (state, copied) = (try await shop.admin.send(GetPictureCopy()), try await product("mug"))
    #expect(!state.isRunning && state.copied == 2 && state.failures.map(\.url) == ["https://cdn.example/gone.jpg"])
    #expect(copied.images[0].url.hasPrefix("/") && copied.variants[0].imageUrl == copied.images[0].url)
    #expect(copied.description == #"<img src="\#(copied.images[0].url)">"#)
    #expect(server.answer.calls.allSatisfy { !$0.allowsPrivateAddresses })
    let export = try await shop.export(.products)
    #expect(export.contains("http://127.0.0.1:8080" + copied.images[0].url))
    for again in [file, export] { try await shop.move(again) }
    #expect(try await product("mug") == copied)
  }
}
