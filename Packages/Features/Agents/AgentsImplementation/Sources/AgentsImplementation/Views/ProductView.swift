import CatalogInterface
import Models
import UIMarkup

/// A product as UCP's catalog has it.
struct ProductView {
  let product: Product
  let business: BusinessProfile

  /// - Parameters:
  ///   - inputs: For a lookup, which ids led to each variant.
  ///   - selected: For a product's detail, the options that each other value is judged beside.
  func json(showing variants: [Product.Variant], inputs: [VariantID: [JSON]] = [:], selected: [VariantOption]? = nil)
    -> JSON
  {
    let prices: [Money] = product.variants.map(\.price)
    return .fields([
      "id": product.handle.json, "handle": product.handle.json, "title": product.title.json,
      "description": ["plain": HTML.summary(of: product.description, upTo: 2000).json],
      "url": business.link(to: ProductScreen(handle: product.handle)),
      "categories": product.type.map { [["value": $0.json, "taxonomy": "merchant"]] },
      "price_range": ["min": price(prices.min() ?? 0), "max": price(prices.max() ?? 0)],
      "media": product.images.map { media($0.url, alt: $0.alt) }.json, "options": options(beside: selected),
      "selected": selected.map(Self.choices), "tags": product.tags.map(\.json).json,
      "variants": variants.map { json(of: $0, inputs: inputs[$0.id]) }.json,
    ])
  }

  private func json(of variant: Product.Variant, inputs: [JSON]?) -> JSON {
    let title: String = variant.options.label(after: product.title)
    return .fields([
      "id": variant.id.rawValue.json, "sku": variant.sku?.json,
      "barcodes": variant.barcode.map { [["type": "GTIN", "value": $0.json]] },
      "title": title.json, "description": ["plain": title.json], "price": price(variant.price),
      "list_price": variant.regularPrice > variant.price ? price(variant.regularPrice) : nil,
      "availability": ["available": .bool(variant.inStock)], "options": Self.choices(variant.options),
      "media": variant.imageUrl.map { [media($0, alt: nil)] }, "inputs": inputs?.json,
    ])
  }

  private func options(beside selected: [VariantOption]?) -> JSON {
    var (seen, names): (Set<[String]>, Set<String>) = ([], [])
    let all: [VariantOption] = product.variants.flatMap(\.options).filter { seen.insert([$0.name, $0.value]).inserted }
    return all.map(\.name).filter { names.insert($0).inserted }.map { name in
      let values: [JSON] = all.filter { $0.name == name }.map { option in
        let fitting: [Product.Variant]? = selected.map {
          product.variants(with: $0.filter { $0.name != name } + [option])
        }
        return .fields([
          "label": option.value.json, "exists": fitting.map { .bool(!$0.isEmpty) },
          "available": fitting.map { .bool($0.contains(where: \.inStock)) },
        ])
      }
      return ["name": name.json, "values": values.json]
    }.json
  }

  private static func choices(_ options: [VariantOption]) -> JSON {
    options.map { ["name": $0.name.json, "label": $0.value.json] }.json
  }
  private func price(_ amount: Money) -> JSON { ["amount": amount.json, "currency": product.currency.rawValue.json] }
  private func media(_ url: String, alt: String?) -> JSON {
    .fields(["type": "image", "url": business.absolute(url), "alt_text": alt?.json])
  }
}
