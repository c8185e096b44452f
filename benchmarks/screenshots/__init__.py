"""python -m benchmarks.screenshots [NAME...]: plays games, and saves the manual's pictures."""
