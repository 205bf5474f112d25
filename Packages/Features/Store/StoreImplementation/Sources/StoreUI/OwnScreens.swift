import Models

// Screens that no other feature links to.

/// Shopify's address for a policy.
struct ShopifyPolicyScreen: Screen {
  static let path: String = "/policies/{handle}"

  var handle: String
}

/// Where a closed shop asks for its password.
struct PasswordScreen: Screen {
  static let path: String = "/password"

  var next: String?
}

struct ThemeStylesheetScreen: Screen {
  static let path: String = "/assets/themes/{version}"

  var version: String
}

struct RobotsScreen: Screen {
  static let path: String = "/robots.txt"
}

struct SitemapScreen: Screen {
  static let path: String = "/sitemap.xml"
}

struct SitemapPartScreen: Screen {
  static let path: String = "/sitemap-part.xml"

  /// Which part of the products. Without it, all that is no product.
  var products: Int?
}

struct AdminThemeScreen: Screen {
  static let path: String = "/admin/storefront"
}

struct AdminHomeScreen: Screen {
  static let path: String = "/admin/storefront/home"
}

struct AdminPageScreen: Screen {
  static let path: String = "/admin/storefront/pages/{handle}"

  var handle: String
}

struct AdminMenusScreen: Screen {
  static let path: String = "/admin/storefront/menus"
}

struct AdminRedirectsScreen: Screen {
  static let path: String = "/admin/storefront/redirects"

  var cursor: String?
}

struct AdminLanguagesScreen: Screen {
  static let path: String = "/admin/storefront/languages"
}

struct AdminWordingScreen: Screen {
  static let path: String = "/admin/storefront/languages/{language}"

  var language: String
  var query: String?
  var skip: Int?
}
