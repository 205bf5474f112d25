import AuthInterface
import CoreServicesInterface
import Models

/// A customer's account.
struct Account: Equatable {
  /// The hash of an imported account, until its owner chooses a password.
  static let noPassword: String = ""
  let id: CustomerID
  let email: String
  var isVerified: Bool = false
  var passwordHash: String
  var name: String?
  var addresses: [Address] = []
  let createdAt: Timestamp

  var chosenPasswordHash: String? { passwordHash == Self.noPassword ? nil : passwordHash }

  /// Anyone can register an address, but the merchant vouches for an imported one, and only its mail opens that account.
  var subject: DataSubject {
    DataSubject(customerId: id, verifiedEmail: isVerified || chosenPasswordHash == nil ? email.lowercased() : nil)
  }
  var reply: Customer {
    Customer(id: id, email: email, emailVerified: isVerified, name: name, addresses: addresses, createdAt: createdAt)
  }
}
