import ShopServer

await ShopServer.main()
