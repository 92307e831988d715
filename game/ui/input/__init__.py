"""Points, times and keys in; intents out. Nothing here changes a part of the page."""
