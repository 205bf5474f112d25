import CatalogInterface
import Models
import UIScreens

/// Routes Catalog's screens.
public struct CatalogUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { CatalogSamples.storefront + CatalogSamples.admin }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let store = StorePages()
    let pictures = PicturePages()
    try screens.show(ProductsScreen.self, store.list)
    try screens.show(ProductScreen.self, store.product, actions: ["add": store.addToCart])
    try screens.show(VariantScreen.self, store.variant)
    try screens.show(VariantPictureScreen.self, pictures.ofVariant)
    try screens.serve(PictureScreen.self, pictures.find)
    screens.addToMenu(say("Shop"), ProductsScreen(), at: 10)

    let admin = AdminProductPages()
    let imports = ImportPages()
    try screens.show(AdminProductsScreen.self, admin.list)
    try screens.show(AdminNewProductScreen.self, admin.new, actions: ["save": admin.create])
    try screens.show(
      AdminProductScreen.self, admin.edit,
      actions: [
        "save": admin.save, "archive": admin.archive, "upload": pictures.upload, "removePhoto": pictures.remove,
        "leadPhoto": pictures.makeMain,
      ])
    try screens.show(AdminImportScreen.self, imports.form, actions: ["import": imports.start])
    try screens.show(AdminImportReportScreen.self, imports.report)
    screens.addToMenu(say("Products"), AdminProductsScreen(), at: 20, needs: ListAllProducts.self)
    screens.addToMenu(say("Import"), AdminImportScreen(), at: 25, needs: ImportCatalog.self)
  }
}
