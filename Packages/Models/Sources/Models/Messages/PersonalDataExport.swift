/// A feature's part of `customer.export`, which sends each one that a contract lists. Declare it as internal.
public protocol PersonalDataExport: Query where Reply == [Document] {
  /// `verifiedEmail` is in lower case. If there is one, what guests left under it is the customer's too.
  init(customerId: CustomerID, verifiedEmail: String?)
}
