import CatalogInterface
import CheckoutInterface
import Models
import StoreInterface
import UIScreens

/// The ways into a shop that has not opened, and into a preview.
struct DoorPages {
  /// Those who have ordered, or are paying, are not shut out by a shop that closes again.
  private static let alwaysOpen: Set<String> = [
    PasswordScreen.path, PreviewScreen.path, ThemeStylesheetScreen.path, CheckoutReturnScreen.path, "/orders/{orderId}",
    "/orders/{orderId}/back", "/orders/{orderId}/return",
  ]

  func gate(_ screen: String, _ visit: Visit) async throws -> ScreenReply? {
    guard !Self.alwaysOpen.contains(screen), try await visit.front().isLocked else { return nil }
    return .show(PasswordScreen(next: visit.plainTarget == "/" || visit.target.count > 255 ? nil : visit.target))
  }

  func show(_ screen: PasswordScreen, _ visit: Visit) async throws -> ScreenReply {
    guard try await visit.front().isLocked else { return .redirect(to: screen.next ?? ProductsScreen().url) }
    return .page(title: say("Opening soon"), StorefrontView(forms: visit.forms).password)
  }

  func enter(_ screen: PasswordScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.pass = try await visit.submit(EnterStore.self).pass
    return .redirect(to: screen.next ?? ProductsScreen().url)
  }

  func preview(_ screen: PreviewScreen, _ visit: Visit) -> ScreenReply {
    visit.pass = screen.key
    return .show(ProductsScreen())
  }
}
