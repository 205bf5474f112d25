import CoreServicesInterface
import Models

/// What a feature that writes to people needs to know of the shop.
public protocol StoreUseCase: Sendable {
  /// Its name, look and contact details.
  func store(in transaction: any Transaction) throws -> Store

  /// How it writes to a shopper: in `language` if it has that one, and else in its first.
  func renderContext(for language: String?, in transaction: any Transaction) throws -> RenderContext
}
