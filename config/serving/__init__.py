"""Serving the site: the ASGI layers in front of Django, and the servers that run them."""
