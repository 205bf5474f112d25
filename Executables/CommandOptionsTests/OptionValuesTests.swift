import CommandOptions
import Testing

struct OptionValuesTests {
  private let size = Option(name: "pool-size", placeholder: "COUNT", defaultValue: "10")
  private let origins = Option(name: "origin", placeholder: "ORIGINS", isList: true)
  private let demo = Option(name: "demo")

  private func parse(_ arguments: [String], _ environment: [String: String] = [:]) throws -> OptionValues {
    try OptionValues(arguments, options: [size, origins, demo], environment: environment, advice: "see --help")
  }

  @Test func theCommandLineBeatsTheVariableWhichBeatsTheDefault() throws {
    #expect(try parse(["--pool-size", "2", "--pool-size=3"], ["SHOP_POOL_SIZE": "4"]).text(size) == "3")
    #expect(try parse([], ["SHOP_POOL_SIZE": " 4 "]).text(size) == "4")
    #expect(try parse([], ["SHOP_POOL_SIZE": " "]).text(size) == "10")
    #expect(try !parse(["--demo=0"], ["SHOP_DEMO": "1"]).isSet(demo))
    #expect(try parse([], ["SHOP_DEMO": "True"]).isSet(demo))
  }

  @Test func aListGrowsAndWordsKeepTheirOrder() throws {
    let values = try parse(["one", "--origin", "a, b", "--demo", "", "--origin=c=d", "x=y"])
    #expect(try values.list(origins, expecting: "") { $0 } == ["a", "b", "c=d"])
    #expect(values.words == ["one", "", "x=y"])
  }

  @Test(arguments: [
    (["--pool-size"], "--pool-size needs COUNT"), (["--pool-size="], "--pool-size needs COUNT"),
    (["--pool-size", "--demo"], "--pool-size needs COUNT"), (["--demo="], "--demo needs 1 or 0"),
    (["--dmo"], #""--dmo" is not an option; did you mean --demo?"#),
    (["--pool"], #""--pool" is not an option; did you mean --pool-size?"#),
    (["--password=hunter2"], #""--password" is not an option; see --help"#),
    (["--"], #""--" is not an option; see --help"#), (["-"], #""-" is not an option; see --help"#),
  ])
  func aMistakeIsNamed(arguments: [String], message: String) {
    #expect(throws: UsageError(message)) { try parse(arguments) }
  }

  @Test func aBadValueIsTracedToWhereItWasGiven() {
    #expect(throws: UsageError(#"--demo must be 1 or 0, not "yes""#)) { try parse(["--demo=yes"]).isSet(demo) }
    #expect(throws: UsageError(#"SHOP_DEMO must be 1 or 0, not "yes""#)) {
      try parse([], ["SHOP_DEMO": "yes"]).isSet(demo)
    }
    #expect(throws: UsageError("--origin is required")) { try parse([]).text(origins) }
  }
}
