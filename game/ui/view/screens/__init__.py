"""The screens. Each module has ``build(state, options)``, and is imported when first opened."""
