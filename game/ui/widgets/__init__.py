"""The pieces from which panels and screens are built."""
