import CoreServicesInterface
import Models
import UIScreens

/// What a module is built with. It is lent for the length of ``ShopModule/build(in:)``: take out what handlers need.
public struct ModuleContext {
  /// Where handlers and subscribers go. They last as long as the shop.
  public let bus: any MessageBus
  /// The database, the clock and the other ways to the world.
  public let drivers: Drivers
  /// What the operator chose.
  public let settings: ShopSettings
  /// Every module's messages, including those of the modules that are still to be built.
  public let contracts: [Contract]
  /// What all the modules have added to the built-in features.
  public let contributions: Contributions
  /// Where pages and menu entries go. A headless shop serves none of them.
  public var screens: ScreenRouter = ScreenRouter()

  private(set) var endpoints: [any ProtocolEndpoint] = []
  private(set) var metrics: [any MetricSource] = []
  private var useCases: [ObjectIdentifier: (value: any Sendable, owner: String)] = [:]
  /// The name of the module that is being built.
  private var module: String = ""

  /// Builds each module in turn.
  init(building list: ModuleList, on bus: any MessageBus, drivers: Drivers, settings: ShopSettings) throws {
    self.bus = bus
    self.drivers = drivers
    self.settings = settings
    contracts = list.contracts
    contributions = try Contributions(of: list.modules, drivers: drivers, settings: settings)
    for next in list.modules {
      module = next.contract.feature
      try next.build(in: &self)
    }
  }

  /// Lets the modules after this one take a use case, by its type.
  ///
  /// - Throws: If one of that type is on offer already.
  public mutating func offer<UseCase: Sendable>(_ useCase: UseCase, as type: UseCase.Type = UseCase.self) throws {
    // Without `type` in the signature, Swift would open an `any CartUseCase` and offer the hidden type inside it.
    if let first = useCases[ObjectIdentifier(type)] {
      throw ModuleError("the module \(module) offers \(type), which \(first.owner) has offered already")
    }
    useCases[ObjectIdentifier(type)] = (useCase, module)
  }

  /// The use case of this type that an earlier module has offered, such as `any CatalogUseCase`.
  ///
  /// - Throws: If none has.
  public func useCase<UseCase: Sendable>(_ type: UseCase.Type = UseCase.self) throws -> UseCase {
    guard let useCase = useCases[ObjectIdentifier(type)]?.value as? UseCase else {
      throw ModuleError("the module \(module) needs \(type), which no module before it offers")
    }
    return useCase
  }

  /// Serves another protocol beside the API, in a headless shop too.
  public mutating func serve(_ endpoint: any ProtocolEndpoint) { endpoints.append(endpoint) }

  /// Has `/metrics` serve these too.
  public mutating func addMetrics(_ source: any MetricSource) { metrics.append(source) }
}
