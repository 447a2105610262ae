"""Reading, querying and writing office documents."""
