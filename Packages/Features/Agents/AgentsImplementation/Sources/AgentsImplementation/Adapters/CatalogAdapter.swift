import CatalogInterface
import Models

/// Search and lookup, over what any shopper can see. A product's id is its handle.
struct CatalogAdapter {
  private static let usualPage: Int = 10
  private static let mostAtOnce: Int = 50

  let guest: Guest

  func search(_ request: JSON) async throws -> JSON {
    let (query, filters): (String?, JSON?) = (try request.text("query"), request.given("filters"))
    guard query != nil || filters?.members?.isEmpty == false else {
      throw UCPFailure.invalid("Give a query or filters.")
    }
    var list: ListProducts = ListProducts(
      query: query == "*" ? nil : query, market: try await guest.market(for: Wishes(request)),
      cursor: try request["pagination"]?.text("cursor", longest: 1024),
      limit: min(max(request["pagination"]?["limit"]?.integer ?? Self.usualPage, 1), Self.mostAtOnce))
    (list.minPrice, list.maxPrice) = (
      filters?["price"]?["min"]?.integer.map { Money($0) }, filters?["price"]?["max"]?.integer.map { Money($0) }
    )
    let categories: [String] = try filters?.list("categories", upTo: 20).map { try $0.asText("categories") } ?? []
    list.types = categories.isEmpty ? nil : categories
    let page: Page<Product> = try await guest.send(list)
    return [
      "products": page.items.map { view(of: $0).json(showing: $0.variants) }.json,
      "pagination": .fields(["has_next_page": .bool(page.nextCursor != nil), "cursor": page.nextCursor?.json]),
    ]
  }

  func lookUp(_ request: JSON) async throws -> JSON {
    var seen: Set<String> = []
    let ids: [String] = try request.list("ids", upTo: Self.mostAtOnce).map { try $0.asText("ids") }.filter {
      seen.insert($0).inserted
    }
    guard !ids.isEmpty else { throw UCPFailure.invalid("ids must name at least one product or variant.") }
    let market: MarketID = try await guest.market(for: Wishes(request))
    var (products, inputs, messages): ([Product], [VariantID: [JSON]], [JSON]) = ([], [:], [])
    for id in ids {
      guard let (product, exact) = try await find(id, in: market), let variant = exact ?? product.featured else {
        messages.append(["type": "info", "code": "not_found", "content": id.json])
        continue
      }
      guard Self.admits(variant, of: product, request["filters"]) else { continue }
      if !products.contains(where: { $0.id == product.id }) { products.append(product) }
      inputs[variant.id, default: []].append(["id": id.json, "match": exact == nil ? "featured" : "exact"])
    }
    let shown: [JSON] = products.map {
      view(of: $0).json(showing: $0.variants.filter { inputs[$0.id] != nil }, inputs: inputs)
    }
    return .fields(["products": shown.json, "messages": messages.isEmpty ? nil : messages.json])
  }

  func product(_ request: JSON) async throws -> JSON {
    guard let id = try request.text("id") else { throw UCPFailure.invalid("id is required.") }
    guard let (product, exact) = try await find(id, in: guest.market(for: Wishes(request))) else {
      throw NothingToShow(notFound: "product")
    }
    var selected: [VariantOption] = try request.list("selected", upTo: 10).map {
      VariantOption(name: try $0.text("name") ?? "", value: try $0.text("label") ?? "")
    }
    guard Set(selected.map(\.name)).count == selected.count else {
      throw UCPFailure.invalid("selected names an option twice.")
    }
    // With no variant that has them all, the option that matters least is let go first.
    let preferred: [String] = try request.list("preferences", upTo: 10).compactMap(\.string)
    selected =
      preferred.flatMap { name in selected.filter { $0.name == name } }
      + selected.filter { !preferred.contains($0.name) }
    while !selected.isEmpty, product.variants(with: selected).isEmpty { selected.removeLast() }
    if let exact { selected = exact.options } else if selected.isEmpty { selected = product.featured?.options ?? [] }
    let fitting: [Product.Variant] =
      exact.map { [$0] } ?? product.variants(with: selected).sorted { $0.inStock && !$1.inStock }
    return ["product": view(of: product).json(showing: fitting, selected: selected)]
  }

  private func view(of product: Product) -> ProductView { ProductView(product: product, business: guest.business) }

  /// The product that a handle names, or a variant's id or SKU.
  private func find(_ id: String, in market: MarketID) async throws -> (product: Product, exact: Product.Variant?)? {
    if case .success(let product) = try await guest.attempt(GetProduct(handle: id, market: market)) {
      return (product, nil)
    }
    guard case .success(let place) = try await guest.attempt(LocateVariant(variant: VariantReference(rawValue: id))),
      case .success(let product) = try await guest.attempt(GetProduct(handle: place.handle, market: market))
    else { return nil }
    return product.variants.first { $0.id.rawValue == id || $0.sku == id }.map { (product, $0) }
  }

  private static func admits(_ variant: Product.Variant, of product: Product, _ filters: JSON?) -> Bool {
    let (price, categories): (Int, [JSON]) = (variant.price.minorUnits, filters?["categories"]?.elements ?? [])
    return price >= filters?["price"]?["min"]?.integer ?? 0 && price <= filters?["price"]?["max"]?.integer ?? .max
      && (categories.isEmpty || categories.contains { $0.string?.lowercased() == product.type?.lowercased() })
  }
}

extension Product {
  fileprivate var featured: Variant? { variants.first(where: \.inStock) ?? variants.first }

  func variants(with options: [VariantOption]) -> [Variant] {
    variants.filter { options.allSatisfy($0.options.contains) }
  }
}
