"""The rules: pure, immutable, and ignorant of any page. Internal; see ``game`` for the public names."""
