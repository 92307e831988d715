"""Drawing: the state becomes a description of the page, and the differences go to the browser."""
