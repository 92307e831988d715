"""Points, times and keys in; intents out. It reads the state, and never writes it."""
