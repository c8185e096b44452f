"""Games as rows: creating, finding and deleting them, their settings and their results."""
