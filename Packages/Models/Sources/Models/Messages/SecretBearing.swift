/// A workflow's reply that now and then holds a secret. Such a reply is never stored under its idempotency key: a
/// repeat takes up the workflow's intent again.
public protocol SecretBearing {
  var holdsSecret: Bool { get }
}
