import CatalogInterface
import Models
import UIComponents
import UIMarkup

extension Product {
  /// What search engines are told, with the product as schema.org describes one.
  func head(at site: String) -> PageHead {
    let summary: String? = seoDescription ?? HTML.summary(of: description, upTo: 160).unlessBlank
    var data: JSON = [
      "@context": "https://schema.org", "@type": "Product", "name": .string(title),
      "url": .string(site + ProductScreen(handle: handle).url),
      "image": .array(images.prefix(10).map { .string($0.url.absolute(at: site)) }),
      "offers": .array(variants.prefix(100).map { offer(of: $0, at: site) }),
    ]
    data["description"] = summary.map(JSON.string)
    data["brand"] = vendor.map { ["@type": "Brand", "name": .string($0)] }
    data["category"] = type.map(JSON.string)
    return PageHead(
      path: ProductScreen(handle: handle).plainURL, title: seoTitle, description: summary, imageURL: images.first?.url,
      data: data)
  }

  private func offer(of variant: Variant, at site: String) -> JSON {
    var offer: JSON = [
      "@type": "Offer", "price": .string(currency.typedText(variant.price)),
      "priceCurrency": .string(currency.rawValue),
      "availability": variant.inStock ? "https://schema.org/InStock" : "https://schema.org/OutOfStock",
      "url": .string(site + ProductScreen(handle: handle, variant: variant.id).url),
    ]
    offer["sku"] = variant.sku.map(JSON.string)
    offer["gtin"] = variant.gtin.map(JSON.string)
    return offer
  }
}

extension Product.Variant {
  /// Its barcode, if that is a trade item number. Google refuses an offer with a wrong one.
  var gtin: String? {
    guard let digits = barcode?.utf8, [8, 12, 13, 14].contains(digits.count), digits.allSatisfy(\.isASCIIDigit) else {
      return nil
    }
    let sum: Int = digits.reversed().enumerated().reduce(0) { $0 + Int($1.element - 48) * ($1.offset % 2 == 0 ? 1 : 3) }
    return sum % 10 == 0 ? barcode : nil
  }
}

extension String {
  func absolute(at site: String) -> String { hasPrefix("/") ? site + self : self }
}
