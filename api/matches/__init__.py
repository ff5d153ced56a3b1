"""Finding, joining and playing matches over REST."""
