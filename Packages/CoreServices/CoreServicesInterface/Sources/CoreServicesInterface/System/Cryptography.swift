/// Unpredictable bytes; in tests, seeded ones.
public protocol RandomSource: Sendable {
  func bytes(_ count: Int) -> [UInt8]
}

/// Hashes and signatures.
public protocol Cryptography: Sendable {
  func sha256(_ bytes: [UInt8]) -> [UInt8]

  func hmacSHA256(_ bytes: [UInt8], key: [UInt8]) -> [UInt8]

  /// Compares in a time that does not depend on where the two differ.
  func equal(_ first: [UInt8], _ second: [UInt8]) -> Bool
}

/// What the apps that show one-time codes need. Many of them know no other hash than SHA-1.
public protocol AuthenticatorTools: Sendable {
  func hmacSHA1(_ bytes: [UInt8], key: [UInt8]) -> [UInt8]

  /// A row of `1` and `0` for each row of dark and light squares; none if the text is too long.
  func qrCode(of text: String) -> [String]
}

/// Signatures that anyone can check, by ES256.
public protocol Signer: Sendable {
  func newKey() throws -> SigningKeyPair
  /// The 64 bytes of `r` and `s`.
  func sign(_ message: [UInt8], with pair: SigningKeyPair) throws -> [UInt8]
}

/// A private key, and the point that is its public key.
public struct SigningKeyPair: Sendable {
  public let secret: [UInt8]
  public let x: [UInt8]
  public let y: [UInt8]

  public init(secret: [UInt8], x: [UInt8], y: [UInt8]) {
    self.secret = secret
    self.x = x
    self.y = y
  }
}

/// A deliberately slow hash, run on a few threads of its own.
public protocol PasswordHasher: Sendable {
  /// A salted hash that names its own parameters.
  ///
  /// - Throws: `unavailable` if too many are waiting.
  func hash(_ password: String) async throws -> String

  /// With no hash it says no, in the time that it would take with one.
  func verify(_ password: String, against hash: String?) async throws -> Bool
}
