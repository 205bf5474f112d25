import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// Assembles Catalog and puts it on the bus.
public struct CatalogBuilder {
  /// The steps that build Catalog's tables.
  public static let migrations: Migrations = .catalog

  private let pictures: PictureService

  public init(cryptography: any Cryptography) { pictures = PictureService(cryptography: cryptography) }

  /// Registers a handler for each of Catalog's messages.
  public func build(on bus: any MessageBus) throws -> Feature<any CatalogUseCase> {
    let browsing = BrowsingService()
    let listings = ListingFeed()
    let admin = AdminService()
    let imports = ImportService()
    return try Feature(
      useCase: VariantDirectory(),
      subscriptions: [
        bus.handle(ListProducts.self, browsing.list),
        bus.handle(ListTags.self, browsing.tags),
        bus.handle(GetProduct.self, browsing.get),
        bus.subscribe(to: AvailabilityChanged.self, durablyAs: "catalog.followStock", listings.stockChanged),
        bus.subscribe(to: SalePricesChanged.self, durablyAs: "catalog.followSales", listings.salesChanged),
        bus.handle(PutProduct.self, admin.put),
        bus.handle(ListAllProducts.self, admin.list),
        bus.handle(GetAnyProduct.self, admin.get),
        bus.handle(ArchiveProduct.self, admin.archive),
        bus.handle(ImportCatalog.self, imports.start),
        bus.handle(GetImport.self, imports.get),
        bus.handle(ContinueImport.self, imports.advance),
        bus.handle(ExportCatalog.self, ExportService().export),
        bus.handle(LocateVariant.self, VariantLocator().locate),
        bus.handle(UploadPicture.self, pictures.upload),
        bus.handle(GetPicture.self, pictures.get),
        bus.handle(GetPicturePart.self, pictures.part),
      ])
  }
}
