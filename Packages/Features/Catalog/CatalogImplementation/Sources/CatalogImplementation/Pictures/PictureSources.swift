import CatalogInterface
import CoreServicesInterface
import Models

/// Where copied pictures came from, so that importing a file again does not lead back to the old server.
struct PictureSources {
  let cryptography: any Cryptography
  let publicURL: String

  func remember(_ picture: PictureID, from url: String, in transaction: any Transaction) throws {
    try transaction.database.perform(
      """
      INSERT INTO catalog_picture_sources (url_hash, picture_id) VALUES (\(hash(url)), \(picture))
      ON CONFLICT (url_hash) DO UPDATE SET picture_id = excluded.picture_id
      """)
  }

  /// The shop's own address of each of these that it has: as a copy, or because the address is from its own export.
  func copies(of urls: [String], in transaction: any Transaction) throws -> [String: String] {
    let byHash: [String: String] = urls.reduce(into: [:]) { $0[hash($1)] = $1 }
    var pictures: [String: PictureID] = try transaction.database.rows(
      "SELECT * FROM catalog_picture_sources WHERE url_hash IN \(list: byHash.keys)"
    ).reduce(into: [:]) { $0[byHash[try $1["url_hash"]] ?? ""] = try $1["picture_id"] as PictureID }
    for url in urls where url.hasPrefix(publicURL) {
      let id: PictureID = PictureID(rawValue: String(url.suffix(40)))
      if url == publicURL + PictureScreen(id: id).url { pictures[url] = id }
    }
    let kept: Set<PictureID> = try Set(
      transaction.database.rows(
        "SELECT picture_id FROM catalog_picture_states WHERE picture_id IN \(list: pictures.values)"
      )
      .map { try $0["picture_id"] })
    return pictures.filter { kept.contains($0.value) }.mapValues { PictureScreen(id: $0).url }
  }

  /// The batch, with the shop's copies in place of the file's addresses.
  func localizing(_ batch: [ImportedProduct], in transaction: any Transaction) throws -> [ImportedProduct] {
    guard try transaction.database.row("SELECT 1 FROM catalog_picture_states LIMIT 1") != nil else { return batch }
    let copies: [String: String] = try copies(
      of: batch.flatMap { ($0.images ?? []).map(\.url) + ($0.description?.pictureAddresses ?? []) }, in: transaction)
    return batch.map { product in
      var (product, seen): (ImportedProduct, Set<String>) = (product, [])
      product.description = product.description?.replacingPictures { copies[$0] }
      product.images = product.images?.map { ImportedProduct.Image(url: copies[$0.url] ?? $0.url, alt: $0.alt) }
        .filter { seen.insert($0.url).inserted }
      for (index, variant) in product.variants.enumerated() {
        product.variants[index].imageURL = variant.imageURL.map { copies[$0] ?? $0 }
      }
      if !copies.isEmpty { product.termsOfNewProduct = nil }
      return product
    }
  }

  private func hash(_ url: String) -> String { cryptography.sha256(Array(url.utf8)).hex }
}

extension ProductRecord {
  /// Those on other servers, the description's too.
  var remotePictures: [String] {
    Set(images.map(\.url) + description.pictureAddresses).filter { $0.hasPrefix("http") || $0.hasPrefix("//") }.sorted()
  }

  mutating func replacePictures(_ replacement: (String) -> String?) {
    var seen: Set<String> = []
    description = description.replacingPictures(replacement)
    images = images.map { Image(url: replacement($0.url) ?? $0.url, alt: $0.alt) }.filter {
      seen.insert($0.url).inserted
    }
    for (index, variant) in variants.enumerated() {
      variants[index].imageURL = variant.imageURL.map { replacement($0) ?? $0 }
    }
  }
}

extension String {
  /// What the `img` tags of HTML show, as it is written there.
  fileprivate var pictureAddresses: [String] {
    var found: [String] = []
    _ = replacingPictures {
      found.append($0)
      return nil
    }
    return found
  }

  fileprivate func replacingPictures(_ replacement: (String) -> String?) -> String {
    let parts: [ArraySlice<UInt8>] = Array(utf8).split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
      .map { part in
        let lower: [UInt8] = part.prefix(4096).map { $0.isASCIILetter ? $0 | 0x20 : $0 <= 0x20 ? 0x20 : $0 }
        guard lower.starts(with: "img ".utf8), let name = lower.firstRange(of: " src=".utf8),
          case let start = part.startIndex + name.upperBound + 1,
          start < part.endIndex, "\"'".utf8.contains(part[start - 1]),
          let end = part[start...].firstIndex(of: part[start - 1]),
          let new = replacement(String(decoding: part[start..<end], as: UTF8.self))
        else { return part }
        return part[..<start] + new.utf8 + part[end...]
      }
    return String(decoding: Array(parts.joined(separator: [UInt8(ascii: "<")])), as: UTF8.self)
  }
}
