import CheckoutInterface
import Models
import UIScreens

/// Routes the screens of checkout.
public struct CheckoutUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { CheckoutSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let checkout = CheckoutPages()
    try screens.show(CheckoutDetailsScreen.self, DetailsPage().show, actions: ["details": DetailsPage().start])
    try screens.show(
      CheckoutPaymentScreen.self, checkout.showPayment,
      actions: [
        "shipping": checkout.chooseShipping, "pay": checkout.pay, "stop": checkout.stopPayment,
        "code": checkout.applyCode, "uncode": checkout.removeCode, "gift": checkout.applyGiftCard,
        "ungift": checkout.removeGiftCard, "credit": checkout.applyStoreCredit,
      ])
    try screens.show(CheckoutReturnScreen.self, checkout.comeBack)
    try screens.show(DraftPaymentScreen.self, DetailsPage().showDraft, actions: ["details": DetailsPage().start])
    let drafts = DraftPages()
    try screens.show(AdminDraftsScreen.self, drafts.list, actions: ["new": drafts.create])
    try screens.show(
      AdminDraftScreen.self, drafts.show,
      actions: [
        "items": drafts.changeItems, "add": drafts.addVariants, "custom": drafts.addCustomItem,
        "buyer": drafts.changeBuyer, "terms": drafts.changeTerms,
        "paid": drafts.markPaid, "send": drafts.send, "cancel": drafts.cancel,
      ])
    screens.addToMenu(say("Draft orders"), AdminDraftsScreen(), at: 11, needs: CreateDraftOrder.self)
    screens.remedy(.paymentInProgress, checkout.clearTheWay)
  }
}
