/// A rule of the architecture, as a sentence that tells the reader what to restore.
enum Rule: String, CaseIterable {
  case topLevel = "The top level holds only Package.swift, README.md, Executables, Packages, Scripts and docs."
  case threePackages =
    "A feature is three packages, Interface, Implementation and Tests, each with a target of its name."
  case packageLayout = "A package has a manifest that declares each folder in its Sources and Tests, and no other."
  case pathDependencies = "A package depends only on this project's packages, by relative path."
  case rootRunsEverySuite = "The root manifest lists every suite as a test target."
  case declaredImports = "A target's manifest declares each project module that it imports."

  case thinInterface = "An Interface imports no Implementation, no driver and no other feature's Interface."
  case separateFeatures = "A feature neither imports nor depends on another feature's Implementation."
  case noDriversInFeatures = "A feature uses no driver outside its tests."
  case screensSeeInterfaces = "Screens import only Interfaces, Models and CoreUI."
  case domainWithoutScreens = "A feature's domain links without its screens."
  case noMocksInProduction = "Production code imports no Mocks and no tests."
  case mocksWithoutImplementation = "Mocks import no feature's Implementation, so that other suites do not build it."
  case sharedKnowsNoFeature = "A shared package imports no feature."
  case sharedKnowsNoDriver = "A shared package uses no driver outside its tests."
  case packagesKnowNoExecutable = "A package imports nothing from Executables."
  case onlyCompositionKnowsAll =
    "In Executables, only ShopComposition and SystemTests import a feature's Implementation."
  case replLinksNoImplementation = "ShopREPL links no Implementation and no driver."
  case daemonLinksNoClient = "The daemon links neither the REPL, its line editor, nor ShopClient."
  case appsSeeInterfaces = "An app depends only on Interfaces, Models and ShopClient."
  case shopsSeeProducts =
    "An outside shop uses only what is public in ShopServer, ShopPrompt, Interfaces, Models and CoreUI."

  case onlyBuilderIsPublic = "The Builder is the only public type of an Implementation or of its screens."
  case gatewayHasOnePublicType = "A gateway has one public type."

  case noSQL = "Interfaces and screens have no SQL."
  case tablePrefix = "A table's name starts with its owner's: the feature in lower case, or core, and an underscore."
  case ownTables = "Only a table's owner names it."
  case dialect = "A feature asks for the SQL dialect only in files or folders named for Migrations or Search."

  case oneDriverPerLibrary = "Each C library is imported by one driver."
  case libraryProviders = "A C library names its apt and brew providers."
  case unsafeCode =
    "@unchecked Sendable and unsafe pointers stay inside drivers, the JSON coder, C-facing code and tests."
}
