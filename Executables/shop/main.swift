import ShopPrompt

ShopPrompt.main()
