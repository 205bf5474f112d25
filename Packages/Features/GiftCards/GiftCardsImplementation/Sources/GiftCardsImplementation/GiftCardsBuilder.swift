import AuthInterface
import CoreServicesInterface
import GiftCardsInterface
import OrdersInterface

/// Puts gift cards on the bus.
public struct GiftCardsBuilder {
  /// GiftCards' tables.
  public static let migrations: Migrations = .giftCards

  private let cards: CardService

  public init(cryptography: any Cryptography) {
    cards = CardService(spending: SpendingService(codes: CodeBook(cryptography: cryptography)))
  }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any GiftCardsUseCase> {
    try Feature(
      useCase: cards.spending,
      subscriptions: [
        bus.handle(CheckGiftCard.self, cards.check),
        bus.handle(ListOwnGiftCards.self, cards.listOwn),
        bus.handle(IssueGiftCard.self, cards.issue),
        bus.handle(GetGiftCard.self, cards.get),
        bus.handle(ListGiftCards.self) { try CardTable($1).page(matching: $0) },
        bus.handle(ListGiftCardEntries.self, cards.entries),
        bus.handle(UpdateGiftCard.self, cards.update),
        bus.handle(AdjustGiftCard.self, cards.adjust),
        bus.handle(SendGiftCard.self, cards.send),
        bus.handle(ResetGiftCardCode.self, cards.resetCode),
        bus.handle(GetGiftCardReport.self) { try Ledger($1).report($0) },
        bus.handle(MakeGiftCardCode.self, cards.makeCode),
        bus.handle(ReissueGiftCard.self, cards.reissue),
        bus.handle(WithdrawGiftCardCode.self, cards.withdrawCode),
        bus.handle(AuditGiftCards.self) { try Ledger($1).findings() },
        bus.handle(ExportCustomerGiftCards.self, cards.export),
        bus.subscribe(to: CustomerErased.self) { try CardTable($1).forget($0.subject) },
        bus.subscribe(to: OrderAnonymized.self) { try CardTable($1).forgetBuyer(of: $0.orderId) },
      ])
  }
}
