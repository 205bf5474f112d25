import CatalogInterface
import CommandOptions
import Foundation
import Models
import Testing

@testable import ShopREPL

struct InputTests {
  private func fields(_ line: String) throws -> String {
    try JSON(assignments: WordScanner.words(in: line), schema: PutProduct.schema).description
  }

  @Test(arguments: [
    (#"title="1 \"Main\" St" handle=007"#, #"{"title":"1 \"Main\" St","handle":"007"}"#),
    (
      #"title=O'Brien handle='a'"'"'b' description=a\ b=c"#,
      #"{"title":"O'Brien","handle":"a'b","description":"a b=c"}"#
    ),
    (#"title="null" description=null handle="#, #"{"title":"null","description":null,"handle":""}"#),
    (#"tags=a,"b c" title=[SALE]"#, #"{"tags":["a","b c"],"title":"[SALE]"}"#),
    (#"tags=["a, ]", "b"] metadata.a.b=1"#, #"{"tags":["a, ]","b"],"metadata":{"a.b":"1"}}"#),
    (
      "variants.0.prices.USD=1999 variants[0].requiresShipping=false variants[1].options[0].name=色",
      #"{"variants":[{"prices":{"USD":1999},"requiresShipping":false},{"options":[{"name":"色"}]}]}"#
    ),
    ("title=\"\u{301}a b\"", "{\"title\":\"\u{301}a b\"}"),
  ])
  func aLineBecomesFields(line: String, json: String) throws {
    #expect(try fields(line) == json)
  }

  @Test(arguments: [
    ("titel=x", "Did you mean title?"), ("weightGrams=1", "Did you mean variants.0.weightGrams?"),
    ("zzz=1", "The fields are handle, title"), ("title=a title=b", "given twice"), ("title=a b", "needs quotes"),
    ("title=\"a", "never closed"), ("tags=[\"a\"", "never closed"), ("tags=[a]", "tags: "),
    ("variants.9223372036854775807.sku=a", "skips item 0"), ("variants.-1.sku=a", "is a list"),
    ("variants=null variants.0.sku=a", "given twice"), ("title.x=1", "has no parts"), ("variants=x", "has parts"),
  ])
  func aMistakeIsExplained(line: String, advice: String) {
    #expect(#expect(throws: UsageError.self) { try fields(line) }?.description.contains(advice) == true)
  }

  @Test(arguments: ["a b", "null", "", #"a"\'b"#, "[x", "plain"]) func aSuggestedValueReadsBack(value: String) throws {
    #expect(try fields("title=\(value.asTyped)") == (["title": .string(value)] as JSON).description)
  }

  @Test(arguments: [
    ("cart.ad", "dItem "), ("help order.ful", "fill "), ("cart.addItem q", "uantity="),
    ("checkout.start shippingA", "ddress."), ("checkout.start shippingAddress.cou", "ntry="),
    ("cart.create items[0].v", "ariant="), ("order.list status=o", "pen "), ("inventory.set allowBackorder=t", "rue "),
    ("cart.addItem variant=M", #"UG\ L "#), ("cart.addItem variant=\"M", "UG L\" "), ("import --dr", "y-run "),
    ("nonsense x", ""), ("cart.create items=[{", ""),
  ])
  func tabCompletes(line: String, insertion: String) {
    #expect(Completion(messages: .shop, seenValues: ["variant": ["MUG L"]]).offer(after: line).insertion == insertion)
  }

  @Test func tabListsTheFieldsThatAreLeft() {
    #expect(
      Completion(messages: .shop).offer(after: "cart.addItem variant=X ").choices == [
        "cartId=", "quantity=", "source=",
      ])
  }

  @Test func theCommandLineBeatsVariables() throws {
    let options = try ShopOptions(
      ["cart.get", "--url=http://b"], environment: ["SHOP_URL": "http://a", "SHOP_JSON": "1"])
    #expect(options.url == "http://b" && options.printsJSON && options.command == ["cart.get"])
    #expect(throws: UsageError("--url needs URL")) { try ShopOptions(["--url"], environment: [:]) }
    #expect(throws: UsageError.self) { try ShopOptions(["--jsno"], environment: [:]) }
    #expect(throws: UsageError.self) { try ShopOptions([], environment: ["SHOP_JSON": "maybe"]) }
  }

  @Test func onlyImportTakesItsOptionsFromVariables() throws {
    let variables = ["SHOP_IMPORT_CURRENCY": "eur", "SHOP_CURRENCY": "GBP", "SHOP_STOCK": "1", "SHOP_VERSION": "1"]
    let options = try ShopOptions(["import", "a.csv", "--dry-run", "--json"], environment: variables)
    #expect(options.command == ["import", "--currency=eur", "--stock", "a.csv", "--dry-run"])
    #expect(options.printsJSON && !options.wantsVersion)
    #expect(try ShopOptions(["export", "--orders"], environment: variables).command == ["export", "--orders"])
  }

  @Test func usageNamesTheUsersProgram() throws {
    let options = try ShopOptions(["-h"], environment: [:], program: "myprompt")
    #expect(options.wantsHelp && options.usage.contains("myprompt help [MESSAGE]"))
  }

  struct SignIn: Command {
    static let declaration = Declaration<Done>(
      "auth.login", "", access: .anyone, route: Route(.post, "/in"), carriesSecret: true)
    var password: String
  }

  @Test func historyIsPrivateAndHoldsNoSecret() async throws {
    try await withTemporaryFile { path in
      try "help\n".write(toFile: path, atomically: false, encoding: .utf8)
      let history = HistoryFile(
        path: path, messages: Messages([.catalog, Contract(feature: "Auth", requests: [SignIn.self])]))
      #expect(history.record("catalog.listProducts query=é") == .saved)
      #expect(history.record(" 'auth.login' password=x") == .never)
      #expect(history.record("auth.login password=\"x") == .never)
      #expect(history.record("auth.logn password=x") == .thisSession)
      #expect(history.load() == ["help", "catalog.listProducts query=é"])
      #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o600)
    }
  }
}
