"""State in; the table, its marks, the messages and the screens out, as data."""
