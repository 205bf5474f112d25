import CheckoutInterface
import CoreServicesInterface
import Models
import StoreInterface

/// Stands in for Store in a program that was put together from 0.1.0's Builders.
struct StoreOfShop: StoreUseCase {
  func name(in transaction: any Transaction) throws -> String { try transaction.send(GetShop()).name }

  func renderContext(in transaction: any Transaction) -> RenderContext { RenderContext() }
}
