/// This build of the project.
public enum Release {
  /// What both programs' `--version`, OpenAPI and the package say.
  public static let version: String = "0.2.0"
}
