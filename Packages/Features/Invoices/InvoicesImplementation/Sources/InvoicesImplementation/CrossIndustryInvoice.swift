import InvoicesInterface
import Models
import PaymentsInterface
import UIMarkup

/// Writes a document in UN/CEFACT's syntax for EN 16931. The schema fixes the order of the elements.
struct CrossIndustryInvoice {
  private static let standard: String = "urn:un:unece:uncefact:data:standard"

  let paper: Paper

  var text: String {
    xmlFile(
      """
      <rsm:CrossIndustryInvoice xmlns:rsm="\(Self.standard):CrossIndustryInvoice:100" \
      xmlns:ram="\(Self.standard):ReusableAggregateBusinessInformationEntity:100" \
      xmlns:qdt="\(Self.standard):QualifiedDataType:100" xmlns:udt="\(Self.standard):UnqualifiedDataType:100">
      <rsm:ExchangedDocumentContext>\(ram("GuidelineSpecifiedDocumentContextParameter", leaf("ID", "urn:cen.eu:en16931:2017")))\
      </rsm:ExchangedDocumentContext>
      <rsm:ExchangedDocument>\(heading)</rsm:ExchangedDocument>
      <rsm:SupplyChainTradeTransaction>
      \(HTML { paper.rows.enumerated().map(line) })\(agreement)\(delivery)\(settlement)</rsm:SupplyChainTradeTransaction>
      </rsm:CrossIndustryInvoice>
      """)
  }

  @HTMLBuilder private var heading: HTML {
    leaf("ID", paper.invoice.number)
    // An invoice, a credit note, a debit note.
    leaf("TypeCode", paper.invoice.kind == .invoice ? "380" : paper.isCredit ? "381" : "383")
    date("IssueDateTime", paper.invoice.issuedAt)
    paper.settings.footer.map { ram("IncludedNote", leaf("Content", $0)) }
  }

  private func line(_ index: Int, _ row: InvoiceRow) -> HTML {
    let price: String = decimal(row.net + row.discount, over: row.quantity)
    return ram("IncludedSupplyChainTradeLineItem") {
      ram("AssociatedDocumentLineDocument", leaf("LineID", String(index + 1)))
      ram("SpecifiedTradeProduct") { [leaf("SellerAssignedID", row.sku), leaf("Name", paper.title(of: row))] }
      ram("SpecifiedLineTradeAgreement", ram("NetPriceProductTradePrice", leaf("ChargeAmount", price)))
      ram("SpecifiedLineTradeDelivery", #"<ram:BilledQuantity unitCode="C62">\#(row.quantity)</ram:BilledQuantity>"#)
      ram("SpecifiedLineTradeSettlement") {
        ram("ApplicableTradeTax") {
          [leaf("TypeCode", "VAT"), leaf("CategoryCode", paper.category(of: row).rawValue), percent(row.rate)]
        }
        if row.discount != 0 {
          ram("SpecifiedTradeAllowanceCharge") {
            ram("ChargeIndicator", "<udt:Indicator>false</udt:Indicator>")
            [amount("ActualAmount", row.discount), leaf("ReasonCode", "95"), leaf("Reason", say("Discount"))]
          }
        }
        ram("SpecifiedTradeSettlementLineMonetarySummation", amount("LineTotalAmount", row.net))
      }
    }
  }

  private var agreement: HTML {
    let (seller, parties): (Seller, Paper.Parties) = (paper.seller, paper.parties)
    return ram("ApplicableHeaderTradeAgreement") {
      ram("SellerTradeParty") {
        leaf("ID", seller.vatId == nil ? seller.taxNumber : nil)
        [leaf("Name", seller.name), address(seller.postalAddress), email(seller.email)]
        [registration("VA", seller.vatId), registration("FC", seller.taxNumber)]
      }
      ram("BuyerTradeParty") {
        leaf("Name", paper.buyerName)
        paper.buyerAddress.map(address) ?? ram("PostalTradeAddress", leaf("CountryID", code(of: parties.country)))
        [email(parties.email), registration("VA", parties.business?.vatId)]
      }
      ram("SellerOrderReferencedDocument", leaf("IssuerAssignedID", String(paper.invoice.orderNumber)))
    }
  }

  private var delivery: HTML {
    ram("ApplicableHeaderTradeDelivery") {
      paper.parties.shipTo.map { place in ram("ShipToTradeParty") { [leaf("Name", place.name), address(place)] } }
      ram("ActualDeliverySupplyChainEvent", date("OccurrenceDateTime", paper.suppliedAt))
    }
  }

  private var settlement: HTML {
    let currency: Currency = paper.invoice.currency
    return ram("ApplicableHeaderTradeSettlement") {
      leaf("InvoiceCurrencyCode", currency.rawValue)
      if paper.invoice.kind == .invoice, paper.due > 0, let iban = paper.account.iban {
        ram("SpecifiedTradeSettlementPaymentMeans") {
          // A credit transfer.
          leaf("TypeCode", "30")
          ram("PayeePartyCreditorFinancialAccount") {
            [leaf("IBANID", iban), leaf("AccountName", paper.account.accountHolder)]
          }
        }
      }
      paper.groups.map(breakdown)
      ram("SpecifiedTradePaymentTerms") {
        leaf("Description", paper.terms)
        if paper.due > 0, let time = paper.dueAt { date("DueDateDateTime", time) }
      }
      ram("SpecifiedTradeSettlementHeaderMonetarySummation") {
        [amount("LineTotalAmount", paper.rows.net), amount("TaxBasisTotalAmount", paper.rows.net)]
        #"<ram:TaxTotalAmount currencyID="\#(currency)">\#(currency.plainText(paper.rows.tax))</ram:TaxTotalAmount>"#
        [amount("GrandTotalAmount", paper.rows.gross), amount("TotalPrepaidAmount", paper.paid)]
        amount("DuePayableAmount", paper.due)
      }
      paper.corrected.map { original in
        ram("InvoiceReferencedDocument") {
          [leaf("IssuerAssignedID", original.number), date("FormattedIssueDateTime", original.issuedAt, in: "qdt")]
        }
      }
    }
  }

  private func breakdown(of group: Paper.Group) -> HTML {
    ram("ApplicableTradeTax") {
      [amount("CalculatedAmount", group.rows.tax), leaf("TypeCode", "VAT")]
      [leaf("ExemptionReason", paper.reason(for: group)), amount("BasisAmount", group.rows.net)]
      [leaf("CategoryCode", group.category.rawValue), percent(group.rate)]
    }
  }

  private func address(_ address: Address) -> HTML {
    ram("PostalTradeAddress") {
      [leaf("PostcodeCode", address.postcode), leaf("LineOne", address.line1), leaf("LineTwo", address.line2)]
      [leaf("CityName", address.city), leaf("CountryID", code(of: address.country))]
      leaf("CountrySubDivisionName", address.region)
    }
  }

  /// The standard's list has its own code for Kosovo.
  private func code(of country: Country) -> String { country == "XK" ? "1A" : country.rawValue }

  private func email(_ address: String?) -> HTML {
    address?.nonEmpty.map { ram("URIUniversalCommunication", #"<ram:URIID schemeID="EM">\#($0)</ram:URIID>"#) } ?? ""
  }

  private func registration(_ scheme: String, _ id: String?) -> HTML {
    id.map { ram("SpecifiedTaxRegistration", #"<ram:ID schemeID="\#(scheme)">\#($0)</ram:ID>"#) } ?? ""
  }

  private func date(_ name: String, _ time: Timestamp, in space: String = "udt") -> HTML {
    let day: String = RenderContext.current.zone.wallClock(at: time).prefix(10).filter { $0 != "-" }
    return ram(name, #"<\#(space):DateTimeString format="102">\#(day)</\#(space):DateTimeString>"#)
  }

  private func percent(_ rate: Int) -> HTML { leaf("RateApplicablePercent", Self.text(of: rate, decimals: 4)) }

  private func amount(_ name: String, _ amount: Money) -> HTML { leaf(name, paper.invoice.currency.plainText(amount)) }

  /// A unit's price has four more decimals than its currency, so that times the quantity it gives the line's.
  private func decimal(_ amount: Money, over quantity: Int) -> String {
    Self.text(
      of: abs(amount.scaled(by: 10_000, over: quantity).minorUnits), decimals: paper.invoice.currency.decimals + 4)
  }

  private static func text(of units: Int, decimals: Int) -> String {
    let digits: String = String(repeating: "0", count: decimals) + String(units)
    let fraction: Substring = digits.suffix(decimals).dropLast(
      digits.suffix(decimals).reversed().prefix { $0 == "0" }.count)
    return String(Int(digits.dropLast(decimals)) ?? 0) + (fraction.isEmpty ? "" : ".\(fraction)")
  }

  /// The standard allows no empty element.
  private func leaf(_ name: String, _ text: String?) -> HTML { text?.nonEmpty.map { ram(name, "\($0)") } ?? "" }

  private func ram(_ name: String, _ content: HTML) -> HTML { "<ram:\(name)>\(content)</ram:\(name)>\n" }

  private func ram(_ name: String, @HTMLBuilder content: () -> HTML) -> HTML { ram(name, content()) }
}
