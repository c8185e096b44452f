"""Where Django writes numbers and times otherwise than a browser does. Pages have both."""
