"""The page's vocabulary, and the small parts that all the others use."""
