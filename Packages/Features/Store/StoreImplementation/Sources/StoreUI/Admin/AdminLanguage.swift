import Models
import StoreInterface
import UIComponents
import UIScreens

/// The language in which one browser reads the admin: the one that it has chosen, or else the shop's first.
struct AdminLanguage {
  private static let cookie: ModuleCookie = ModuleCookie("adminLanguage", seconds: 365 * 86_400)

  /// The first stands in for any that is missing.
  let catalogs: [Language]

  func language(for visit: Visit, usual: String?) -> Language {
    catalogs.first { $0.code == visit[own: Self.cookie] ?? usual } ?? catalogs.first ?? Language("en", words: [])
  }

  func choose(_ screen: AdminLanguageScreen, _ visit: Visit) async throws -> ScreenReply {
    visit[own: Self.cookie] = catalogs.first { $0.code == screen.language }?.code
    return .redirect(to: screen.next ?? DashboardScreen().url)
  }

  func menuLink(_ visit: Visit) -> Link? {
    catalogs.first { $0.code != RenderContext.current.language.code }.map {
      Link(
        title: Language.name(of: $0.code, in: $0.code),
        url: AdminLanguageScreen(language: $0.code, next: visit.target).url)
    }
  }
}

struct AdminLanguageScreen: Screen {
  static let path: String = "/admin/language"

  var language: String
  var next: String?
}
