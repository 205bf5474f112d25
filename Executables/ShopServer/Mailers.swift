import CurlDriver
import Synchronization

/// Every mail server that the daemon has used, so that it can stop them all.
final class Mailers: Sendable {
  private let authorityFile: String?
  private let byURL: Mutex<[String: CurlMailer]> = Mutex([:])

  init(authorityFile: String?) { self.authorityFile = authorityFile }

  /// `nil` if it is no mail server's URL.
  func mailer(at url: String) -> CurlMailer? {
    byURL.withLock { known in
      known[url] = known[url] ?? CurlMailer(url: url, authorityFile: authorityFile)
      return known[url]
    }
  }

  func stop() { byURL.withLock { for mailer in $0.values { mailer.stop() } } }
}
