"""A group's pages and API. Its rows are in `rooms`, whose door needs them."""
