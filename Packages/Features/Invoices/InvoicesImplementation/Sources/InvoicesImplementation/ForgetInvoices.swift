import CoreServicesInterface
import Models

/// Drops the files of erased buyers' documents, once they need not be kept.
struct ForgetInvoices: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "invoice.forget", "Drops invoices that need not be kept.")

  func run(in transaction: any Transaction) throws -> Bool {
    try InvoiceTable(transaction).forgetSome(at: transaction.now)
  }
}
