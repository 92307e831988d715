"""The page: the only code that touches the browser. Internal."""
