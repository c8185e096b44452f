"""The Markdown in docs/, as pages of the site."""
