import COpenSSL
import CQREncode
import CoreServicesInterface

/// HMAC-SHA-1 from OpenSSL, and QR codes from libqrencode.
public struct OneTimeCodeTools: AuthenticatorTools {
  public init() {}

  public func hmacSHA1(_ bytes: [UInt8], key: [UInt8]) -> [UInt8] {
    var digest = [UInt8](repeating: 0, count: 20)
    HMAC(EVP_sha1(), key, Int32(key.count), bytes, bytes.count, &digest, nil)
    return digest
  }

  public func qrCode(of text: String) -> [String] {
    guard let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M) else { return [] }
    defer { QRcode_free(code) }
    let width: Int = Int(code.pointee.width)
    return (0..<width).map { row in String((0..<width).map { code.pointee.data[row * width + $0] & 1 == 1 ? "1" : "0" })
    }
  }
}
