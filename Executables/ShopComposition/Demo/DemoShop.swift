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

  private static let settings: UpdateShop = UpdateShop(
    name: .set("Harbour Goods"),
    terms: .set(
      """
      <p>Harbour Goods is a demonstration. Its products are made up, and nothing that you order will be sent.</p>
      <h2>Prices</h2><p>You see the total, with tax and shipping, before you pay. That is all that you are charged.</p>
      """),
    privacy: .set(
      """
      <p>We keep your name, address and e-mail address in order to deliver your order and to tell you about it.</p>
      <h2>Cookies</h2><p>Ours remember your cart, your market and whether you are signed in. None follows you elsewhere.</p>
      """),
    returns: .set(
      """
      <p>Send anything back unused within 30 days, and we refund it to the way that you paid.</p>
      <h2>If it arrives damaged</h2><p>Write to us with your order's number, and we will replace it.</p>
      """))

  static func stock(in transaction: any Transaction) throws {
    try transaction.database.lock("demo")
    guard try transaction.send(ListAllProducts(limit: 1)).items.isEmpty else { return }
    let market = try transaction.send(GetMarket(market: .default))
    let currency = market.currency
    _ = try transaction.send(settings)
    func prices(_ amount: Int) -> [Currency: Money] {
      ["EUR": Money(amount + 100)].merging([currency: Money(amount)]) { $1 }
    }
    for item in items {
      let variants = item.variants.map { variant in
        PutProduct.Variant(
          sku: variant.sku, options: variant.value.map { [VariantOption(name: item.option ?? "", value: $0)] },
          prices: prices(item.price), compareAtPrices: item.formerPrice.map(prices),
          weightGrams: item.grams, requiresShipping: item.grams != nil)
      }
      let images = try item.pictures.map {
        ProductImage(url: try transaction.send(UploadPicture(file: Upload(bytes: Array($0.utf8)))).url)
      }
      _ = try transaction.send(
        PutProduct(
          handle: item.handle, title: item.title, description: item.description, tags: item.tags, images: images,
          variants: variants))
      for case (let sku, _, let stock?) in item.variants {
        _ = try transaction.send(SetStock(variant: VariantReference(rawValue: sku), onHand: stock))
      }
    }
    // An operator who has set up tax or shipping keeps it.
    if market.taxRates.isEmpty, market.shippingMethods.map(\.price) == [0] {
      try DemoPricing.put(homeCurrency: currency, in: transaction)
    }
  }
}
