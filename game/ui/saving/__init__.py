"""The page's side of the store: backup, deleting, and what is said of saving."""
