"""What the browser tests and the page benchmark share: a Chromium, and a static host."""
