import CatalogInterface
import Models
import StoreInterface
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
    let lists: ListPages = ListPages()
    try screens.show(ProductsScreen.self, lists.front)
    try screens.show(CollectionScreen.self, lists.collection)
    try screens.show(CollectionsScreen.self, lists.collections)
    try screens.show(SearchScreen.self, lists.search)
    try screens.fill(ProductsScreen.showcase, at: 0, lists.showcase)
    try screens.show(CollectionProductScreen.self, store.productInCollection)
    try screens.publish(GoogleFeedScreen.self, GoogleFeed().document)
    try screens.show(ProductScreen.self, store.product, actions: ["add": store.addToCart])
    try screens.show(VariantScreen.self, store.variant)
    try screens.show(VariantPictureScreen.self, pictures.ofVariant)
    try screens.serve(PictureScreen.self, pictures.find)

    let admin = AdminProductPages()

    try screens.show(AdminProductsScreen.self, admin.list, actions: ["taxClass": admin.setTaxClass])
    try screens.fill(AdminSearchScreen.results, at: 30, admin.found)
    try screens.show(AdminPricesScreen.self, PricePages().show, actions: ["prices": PricePages().save])
    try screens.publish(ProductsFileScreen.self, admin.export)
    try screens.show(AdminNewProductScreen.self, admin.new, actions: ["save": admin.create])
    try screens.show(
      AdminProductScreen.self, admin.edit,
      actions: [
        "save": admin.save, "archive": admin.archive, "upload": pictures.upload, "removePhoto": pictures.remove,
        "movePhoto": pictures.move,
      ])
    let collections: CollectionPages = CollectionPages()
    try screens.show(AdminCollectionsScreen.self, collections.list, actions: ["create": collections.create])
    try screens.show(
      AdminCollectionScreen.self, collections.edit,
      actions: [
        "save": collections.save, "add": collections.add, "arrange": collections.arrange, "delete": collections.delete,
      ])
    try screens.fill(AdminProductScreen.aside, at: 50, collections.card, actions: ["collect": collections.collect])
    screens.addToMenu(say("Collections"), AdminCollectionsScreen(), at: 22, needs: PutCollection.self)

    screens.addToMenu(say("Products"), AdminProductsScreen(), at: 20, needs: ListAllProducts.self)

  }
}
