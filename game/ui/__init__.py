"""All that the page decides, with no browser: input → intent → controller → state → view. Internal."""
