import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// A small shop to try things in.
enum DemoShop {
  private struct Item {
    let handle: String
    let title: String
    let description: String
    let tags: [String]
    /// In hundredths, whatever the currency.
    let price: Int
    var formerPrice: Int?
    let pictures: [String]
    /// With no weight, nothing is shipped.
    var grams: Int?
    var option: String?
    /// With no stock, it is not tracked.
    let variants: [(sku: String, value: String?, stock: Int?)]
  }

  private static let items: [Item] = [
    Item(
      handle: "harbour-tee", title: "Harbour Tee", description: "Heavy organic cotton, cut straight.",
      tags: ["clothing"],
      price: 1999, pictures: [DemoPictures.tee], grams: 180, option: "Size",
      variants: [("TEE-S", "S", 40), ("TEE-M", "M", 60), ("TEE-L", "L", 3)]),
    Item(
      handle: "wool-beanie", title: "Wool Beanie", description: "Ribbed merino that covers the ears.",
      tags: ["clothing"],
      price: 2400, pictures: [DemoPictures.mossBeanie, DemoPictures.rustBeanie], grams: 90, option: "Colour",
      variants: [("BEANIE-MOSS", "Moss", 18), ("BEANIE-RUST", "Rust", 0)]),
    Item(
      handle: "enamel-mug", title: "Enamel Mug", description: "Holds 350 ml, and survives a campfire.",
      tags: ["kitchen"],
      price: 1250, pictures: [DemoPictures.mug], grams: 210, variants: [("MUG", nil, 120)]),
    Item(
      handle: "canvas-tote", title: "Canvas Tote", description: "Waxed canvas, with a pocket for keys.", tags: ["bags"],
      price: 3200, pictures: [DemoPictures.tote], grams: 420, variants: [("TOTE", nil, 25)]),
    Item(
      handle: "knot-guide", title: "Twelve Useful Knots", description: "An illustrated guide, as a PDF.",
      tags: ["books"],
      price: 600, pictures: [DemoPictures.knots], variants: [("KNOTS-PDF", nil, nil)]),
    Item(
      handle: "storm-lantern", title: "Storm Lantern", description: "Burns for twenty hours, in any wind.",
      tags: ["outdoors"], price: 3900, formerPrice: 4800, pictures: [DemoPictures.lantern], grams: 640,
      variants: [("LANTERN", nil, 14)]),
    Item(
      handle: "steel-flask", title: "Steel Flask", description: "Keeps 750 ml hot from dawn to dusk.",
      tags: ["kitchen", "outdoors"], price: 2800, pictures: [DemoPictures.flask], grams: 380,
      variants: [("FLASK", nil, 32)]),
    Item(
      handle: "deck-socks", title: "Deck Socks", description: "Thick enough for boots, with a padded heel.",
      tags: ["clothing"], price: 1400, pictures: [DemoPictures.socks], grams: 110, variants: [("SOCKS", nil, 0)]),
  ]

  /// By handle: its type, and its maker.
  private static let details: [String: (type: String, vendor: String)] = [
    "harbour-tee": ("Clothing", "Harbour Goods"), "wool-beanie": ("Clothing", "Harbour Goods"),
    "enamel-mug": ("Kitchen", "Tideline Works"), "canvas-tote": ("Bags", "Harbour Goods"),
    "knot-guide": ("Books", "Harbour Goods"), "storm-lantern": ("Outdoors", "Tideline Works"),
    "steel-flask": ("Kitchen", "Tideline Works"), "deck-socks": ("Clothing", "Harbour Goods"),
  ]
  private static let materials: [String: String] = ["harbour-tee": "Organic cotton", "wool-beanie": "Merino wool"]

  static func stock(in transaction: any Transaction) throws {
    try transaction.database.lock("demo")
    guard try transaction.send(ListAllProducts(limit: 1)).items.isEmpty else { return }
    let market = try transaction.send(GetMarket(market: .default))
    let currency = market.currency
    func prices(_ amount: Int) -> [Currency: Money] {
      ["EUR": Money(amount + 100)].merging([currency: Money(amount)]) { $1 }
    }
    for item in items {
      let images = try item.pictures.map {
        ProductImage(url: try transaction.send(UploadPicture(file: Upload(bytes: Array($0.utf8)))).url)
      }
      let variants = item.variants.enumerated().map { index, variant in
        PutProduct.Variant(
          sku: variant.sku, options: variant.value.map { [VariantOption(name: item.option ?? "", value: $0)] },
          prices: prices(item.price), compareAtPrices: item.formerPrice.map(prices),
          weightGrams: item.grams, requiresShipping: item.grams != nil,
          imageUrl: images.count > 1 ? images[index].url : nil)
      }
      var put: PutProduct = PutProduct(
        handle: item.handle, title: item.title, description: item.description, tags: item.tags, images: images,
        variants: variants)
      (put.type, put.vendor) = (details[item.handle]?.type, details[item.handle]?.vendor)
      put.translations = DemoWords.translations(item.title, item.description)
      put.attributes = materials[item.handle].map {
        [.init(name: "Material", value: $0), .init(name: "Care", value: "Wash cold")]
      }
      _ = try transaction.send(put)
      for case (let sku, _, let stock?) in item.variants {
        _ = try transaction.send(SetStock(variant: VariantReference(rawValue: sku), onHand: stock))
      }
    }
    try DemoStorefront.put(in: transaction)
    // An operator who has set up tax or shipping keeps it.
    if market.taxRates.isEmpty, market.shippingMethods.map(\.price) == [0] {
      try DemoPricing.put(homeCurrency: currency, in: transaction)
    }
  }
}
