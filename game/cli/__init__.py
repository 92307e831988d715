"""The command line, the site build and the local server. Never shipped to the browser."""
