"""The dialogs. Each module has a ``build`` function, and is imported when first opened."""
