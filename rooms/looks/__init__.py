"""A host's own name, logo and colour."""
