import CoreServicesInterface
import Models

/// What a feature that writes to people needs to know of the shop.
public protocol StoreUseCase: Sendable {
  /// What shoppers call the shop.
  func name(in transaction: any Transaction) throws -> String

  /// The language and time zone in which the shop writes.
  func renderContext(in transaction: any Transaction) throws -> RenderContext
}
