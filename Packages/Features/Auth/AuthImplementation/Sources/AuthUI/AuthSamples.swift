import AuthInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// The states of Auth's screens.
enum AuthSamples {
  private static let noon: Timestamp = Timestamp(milliseconds: 1_780_315_200_000)
  private static let newcomer: Customer = Customer(
    id: "cus_2", email: "grace@example.com", emailVerified: false, addresses: [], createdAt: noon)
  private static let regular: Customer = Customer(
    id: "cus_1", email: "ada@example.com", emailVerified: true, name: "Ada Byron",
    addresses: ["12 Quay Street", "4 Mill Lane"].map {
      Address(name: "Ada Byron", line1: $0, city: "Portland", region: "OR", postcode: "97201", country: "US")
    },
    createdAt: noon)

  static var all: [Sample] { storefront + admin.map { Sample($0.key, isAdmin: true, $0.value) } }

  private static var storefront: [Sample] {
    let view = SignInView(forms: Forms())
    return [
      Sample("Sign in: empty", view.signIn(next: nil)),
      Sample(
        "Sign in: refused",
        SignInView(forms: refusing("signIn", AuthError.wrongEmailOrPassword.problem)).signIn(next: nil)),
      Sample("Register: empty", view.register(next: nil)),
      Sample(
        "Register: address taken",
        SignInView(forms: refusing("register", AuthError.emailTaken.problem)).register(next: nil)),
      Sample("Forgotten password", view.forgotten), Sample("Reset password", view.reset),
      Sample("Verify address", view.verify(email: newcomer.email)),
      Sample("Account: new", AccountView(customer: newcomer, forms: Forms()).html),
      Sample("Account: full", AccountView(customer: regular, forms: Forms()).html),
      Sample(
        "Account: wrong password",
        AccountView(customer: regular, forms: refusing("password", Problem(.invalid, field: "password", "is wrong")))
          .html),
    ]
  }

  private static var admin: KeyValuePairs<String, HTML> {
    let key = AdminKey(
      id: "key_1", name: "Warehouse", scopes: ["catalog:read", "orders:write"], createdAt: noon,
      key: "the-key-stands-here")
    let revoked = AdminKey(id: "key_2", name: "Accountant", scopes: ["orders:read"], createdAt: noon, revokedAt: noon)
    let change = AdminChange(
      createdAt: noon, keyName: key.name, keyId: key.id.rawValue, message: FulfillOrder.name, target: "ord_1")
    let link = AccountLink(
      email: regular.email, url: "https://example.com/account/reset?token=sample", token: "sample", expiresAt: noon)
    return [
      "Admin sign in: empty": SignInView(forms: Forms()).adminSignIn,
      "Admin sign in: refused": SignInView(
        forms: refusing("signIn", Problem(.unauthorized, field: "key", "is unknown or revoked"))
      ).adminSignIn,
      "Admin first owner": SignInView(forms: Forms()).firstOwner,
      "Admin sign out": SignInView(forms: Forms()).adminSignOut,
      "Customers: empty": CustomerView.list(Page(items: []), email: nil),
      "Customers: no match": CustomerView.list(Page(items: []), email: "nobody@example.com"),
      "Customers: full": CustomerView.list(Page(items: [newcomer, regular], nextCursor: "next"), email: nil),
      "Customer: new": CustomerView(customer: newcomer, forms: Forms()).html,
      "Customer: full": CustomerView(customer: regular, forms: Forms()).html,
      "Customer: link": CustomerView.link(link, for: regular.id),
      "Keys: empty": KeyView.list(Page(items: []), forms: Forms()),
      "Keys: full": KeyView.list(Page(items: [key, revoked]), forms: Forms()),
      "Keys: refused": KeyView.list(
        Page(items: [key]), forms: refusing("create", AuthError.scopeNotHeld("orders:write").problem)),
      "Keys: created": KeyView.created(key),
      "Log of changes: empty": KeyView.changes(Page(items: [])),
      "Log of changes: full": KeyView.changes(Page(items: [change])),
    ]
  }

  private static func refusing(_ form: String, _ problem: Problem) -> Forms {
    Forms(refused: Submission(form: form, values: ["email": regular.email], problem: problem))
  }
}
