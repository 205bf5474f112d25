import CatalogInterface
import CoreServicesInterface
import Foundation
import Models

/// Copies pictures from other servers, a few products at a time, so that it goes on where it was after a restart.
struct PictureCopier {
  private static let productsAtOnce: Int = 200
  /// A step ends with the product that takes it to this many.
  private static let picturesAtOnce: Int = 12
  private static let downloadsAtOnce: Int = 3
  private static let mostRedirects: Int = 4

  let workshop: PictureWorkshop
  let sources: PictureSources
  let http: (any HTTPClient)?
  let allowsPrivateAddresses: Bool

  func start(_ request: CopyPictures, in transaction: any Transaction) throws -> PictureCopy {
    var state: PictureCopy = PictureCopy()
    state.isRunning = true
    try transaction.database.lock("catalog.pictureCopy")
    try save(state, reaching: "", in: transaction)
    return state
  }

  func get(_ request: GetPictureCopy, in transaction: any Transaction) throws -> PictureCopy {
    try load(transaction).state
  }

  func advance(_ job: ContinuePictureCopy, in workflow: any WorkflowContext) async throws -> Done {
    let (last, products): (String, [ProductRecord]?) = try await workflow.read { transaction in
      let last: String = try load(transaction).last
      return (last, try ImportTable(transaction).hasWaitingBatches() ? nil : nextProducts(after: last, in: transaction))
    }
    guard let products else {
      try await workflow.write { try $0.schedule(job, key: "", at: $0.now.adding(seconds: 2)) }
      return Done()
    }
    let urls: [String] = Array(Set(products.flatMap(\.remotePictures)))
    let known: [String: String] = try await workflow.read { try sources.copies(of: urls, in: $0) }
    let refusals: [String: String] = try await fetch(urls.filter { known[$0] == nil }, in: workflow)
    try await workflow.write { transaction in
      try transaction.database.lock("catalog.pictureCopy")
      var (state, reached): (PictureCopy, String) = try load(transaction)
      // It has been started anew meanwhile.
      guard reached == last, state.isRunning else { return }
      let (table, copies) = (ProductTable(transaction), try sources.copies(of: urls, in: transaction))
      try table.save(
        table.lockedProducts(products.filter { !$0.remotePictures.isEmpty }.map(\.handle)).map { old in
          var product: ProductRecord = old
          product.replacePictures { copies[$0] }
          return (product, old)
        })
      let failures: [PictureCopy.Failure] = products.flatMap { product in
        product.remotePictures.compactMap { url in
          refusals[url].map { .init(handle: product.handle, url: url, reason: $0) }
        }
      }
      if last.isEmpty {
        state.progress.total = try transaction.database.row("SELECT COUNT(*) AS n FROM catalog_products")?["n"] ?? 0
      }
      state.progress.done = min(state.progress.done + products.count, state.progress.total)
      state.failures = Array((state.failures + failures).prefix(100))
      (state.copied, state.failureCount) = (state.copied + copies.count, state.failureCount + failures.count)
      state.isRunning = !products.isEmpty
      reached = products.last?.handle ?? last
      try save(state, reaching: reached, in: transaction)
    }
    return Done()
  }

  private func nextProducts(after last: String, in transaction: any Transaction) throws -> [ProductRecord] {
    var count: Int = 0
    return try ProductTable(transaction).products(matching: ProductFilter(), after: last, limit: Self.productsAtOnce)
      .prefix { product in
        defer { count += product.remotePictures.count }
        return count < Self.picturesAtOnce
      }
  }

  /// Stores those that can be had, and returns why each of the others could not.
  private func fetch(_ urls: [String], in workflow: any WorkflowContext) async throws -> [String: String] {
    var refusals: [String: String] = [:]
    for some in urls.batches(of: Self.downloadsAtOnce) {
      try await withThrowingTaskGroup { group in
        for url in some { group.addTask { (url, try await copy(url, in: workflow)) } }
        for try await (url, refusal) in group { refusals[url] = refusal }
      }
    }
    return refusals
  }

  private func copy(_ url: String, in workflow: any WorkflowContext) async throws -> String? {
    do {
      let picture: Picture = try await workshop.upload(UploadPicture(file: Upload(bytes: download(url))), in: workflow)
      try await workflow.write { try sources.remember(picture.id, from: url, in: $0) }
      return nil
    } catch {
      if let error = error as? DeliveryError { return error.description }
      guard let problem = (error as? any ProblemConvertible)?.problem, problem.status < 500 else { throw error }
      return problem.detail ?? problem.title
    }
  }

  /// Each step of a redirect passes the guard against private addresses by itself.
  private func download(_ written: String) async throws -> [UInt8] {
    guard let http else { throw DeliveryError(description: "This shop cannot reach other servers.") }
    var url: String = (written.hasPrefix("//") ? "https:" : "") + written.replacing("&amp;", with: "&")
    for _ in 0...Self.mostRedirects {
      var request: OutgoingRequest = OutgoingRequest(
        method: .get, url: url, timeoutSeconds: 30, allowsPrivateAddresses: allowsPrivateAddresses)
      request.longestAnswerBytes = Picture.maximumBytes
      let response: OutgoingResponse = try await http.send(request)
      if response.status == 200 { return response.body }
      guard (301...308).contains(response.status), let next = response.headers["location"],
        let target = URL(string: next, relativeTo: URL(string: url))
      else { throw DeliveryError(description: say("The server answered \(String(response.status)).")) }
      url = target.absoluteString
    }
    throw DeliveryError(description: say("The server redirects too often."))
  }

  private func load(_ transaction: any Transaction) throws -> (state: PictureCopy, last: String) {
    try transaction.database.row("SELECT * FROM catalog_picture_copy").map {
      (try $0[json: "state"], try $0["last_handle"])
    }
      ?? (PictureCopy(), "")
  }

  private func save(_ state: PictureCopy, reaching handle: String, in transaction: any Transaction) throws {
    try transaction.database.perform(
      """
      INSERT INTO catalog_picture_copy (id, last_handle, state) VALUES (1, \(handle), \(json: state))
      ON CONFLICT (id) DO UPDATE SET last_handle = excluded.last_handle, state = excluded.state
      """)
    if state.isRunning { try transaction.schedule(ContinuePictureCopy(), key: "", at: transaction.now) }
  }
}

/// Copies the pictures of the next few products.
struct ContinuePictureCopy: Workflow {
  static let declaration: Declaration<Done> = .init(internal: "catalog.continuePictureCopy", "Copies some pictures.")
}
