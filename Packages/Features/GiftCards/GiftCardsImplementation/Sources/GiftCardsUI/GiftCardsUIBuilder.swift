import AuthInterface
import GiftCardsInterface
import Models
import OrdersInterface
import UIScreens

/// Routes the screens about gift cards, and puts their cards on other features' pages.
public struct GiftCardsUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { GiftCardSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (holder, admin) = (BalancePage(), AdminGiftCardPages())
    try screens.show(GiftCardBalanceScreen.self, holder.show, actions: ["check": holder.check])
    try screens.show(AdminGiftCardsScreen.self, admin.list)
    try screens.show(AdminNewGiftCardScreen.self, admin.showNew, actions: ["issue": admin.issue])
    try screens.show(
      AdminGiftCardScreen.self, admin.show,
      actions: ["adjust": admin.adjust, "update": admin.update, "send": admin.send, "reset": admin.resetCode])
    try screens.fill(AccountScreen.cards, at: 10, holder.credit)
    try screens.fill(AdminCustomerScreen.cards, at: 20, admin.ofCustomer)
    try screens.fill(AdminOrderScreen.aside, at: 10, admin.ofOrder)
    screens.addToMenu(say("Gift cards"), AdminGiftCardsScreen(), at: 42, needs: ListGiftCards.self)
  }
}
