"""Long work, off the page's thread: jobs with an id, progress and cancelling. No browser here. Internal."""
