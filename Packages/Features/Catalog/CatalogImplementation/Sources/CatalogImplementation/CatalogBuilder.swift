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

  private let workshop: PictureWorkshop
  private let copier: PictureCopier

  /// Without a `resizer`, pictures are served as they were uploaded; without `http`, none is copied from elsewhere.
  /// An export's addresses of pictures start with `publicURL`.
  public init(
    cryptography: any Cryptography, resizer: (any PictureResizer)? = nil, http: (any HTTPClient)? = nil,
    allowsPrivateAddresses: Bool = false, publicURL: String = ""
  ) {
    pictures = PictureService(cryptography: cryptography)
    workshop = PictureWorkshop(pictures: pictures, resizer: resizer)
    copier = PictureCopier(
      workshop: workshop, sources: PictureSources(cryptography: cryptography, publicURL: publicURL), http: http,
      allowsPrivateAddresses: allowsPrivateAddresses)
  }

  /// Registers a handler for each of Catalog's messages.
  public func build(on bus: any MessageBus) throws -> Feature<any CatalogUseCase> {
    let browsing = BrowsingService()
    let listings = ListingFeed()
    let admin = AdminService()
    let imports = ImportService(pictures: copier.sources)
    let collections: CollectionService = CollectionService()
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
        bus.handle(SetPrices.self, admin.setPrices),
        bus.handle(UpdateProduct.self, UpdateService().product),
        bus.handle(UpdateVariants.self, UpdateService().variants),
        bus.handle(SetTaxClass.self, UpdateService().taxClass),
        bus.handle(GetAnyProduct.self, admin.get),
        bus.handle(ArchiveProduct.self, admin.archive),
        bus.handle(LookUpProducts.self, admin.lookUp),
        bus.handle(ImportCatalog.self, imports.start),
        bus.handle(GetImport.self, imports.get),
        bus.handle(ContinueImport.self, imports.advance),
        bus.handle(ExportCatalog.self, ExportService(publicURL: copier.sources.publicURL).export),
        bus.handle(ExportImportWarnings.self, imports.exportWarnings),
        bus.handle(IsCatalogImporting.self) { try ImportTable($1).hasWaitingBatches() },
        bus.handle(CopyPictures.self, copier.start),
        bus.handle(GetPictureCopy.self, copier.get),
        bus.handle(ContinuePictureCopy.self, copier.advance),
        bus.handle(LocateVariant.self, VariantLocator().locate),
        bus.handle(UploadPicture.self, pictures.upload),
        bus.handle(GetPicture.self, pictures.get),
        bus.handle(GetPicturePart.self, pictures.part),
        bus.intercept(UploadPicture.self) { _ in .stepwise(workshop.upload) },
        bus.handle(ResizePicture.self, workshop.resize),
        bus.handle(KeepPictures.self, workshop.keep),
        bus.handle(TendPictures.self, workshop.tend),
        bus.handle(ReindexProducts.self) { try $0.run(in: $1) },
        bus.handle(RenameProduct.self, admin.rename),
        bus.handle(ListRelatedProducts.self, browsing.related),
        bus.handle(ListProductAddresses.self, browsing.addresses),
        bus.handle(GetVariantTitles.self, VariantLocator().titles),
        bus.handle(ListCollections.self, collections.list),
        bus.handle(GetCollection.self, collections.get),
        bus.handle(PutCollection.self, collections.put),
        bus.handle(ListAllCollections.self, collections.listAll),
        bus.handle(GetAnyCollection.self, collections.getAny),
        bus.handle(RenameCollection.self, collections.rename),
        bus.handle(DeleteCollection.self, collections.delete),
        bus.handle(FillCollection.self, collections.fill),
        bus.subscribe(to: PicturesExpiring.self, collections.keepPictures),
      ])
  }
}
