import ExampleModules
import ShopPrompt

ShopPrompt.main(adding: exampleModules)
