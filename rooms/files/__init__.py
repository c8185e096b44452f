"""Files that people send and fetch, and the processes that do the heavy work on them."""
