import ExampleModules
import ShopServer

await ShopServer.main(adding: exampleModules)
