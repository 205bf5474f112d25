import CheckoutInterface
import CoreServicesInterface
import Models
import StoreInterface

/// Stands in for Store in a program that was put together from 0.1.0's Builders.
struct StoreOfShop: StoreUseCase {
  func store(in transaction: any Transaction) throws -> Store {
    Store(name: try transaction.send(GetShop()).name, theme: Theme())
  }

  func renderContext(for language: String?, in transaction: any Transaction) -> RenderContext { RenderContext() }
}
