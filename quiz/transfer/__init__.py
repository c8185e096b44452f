"""Importing and exporting quizzes, for the page, the admin, the API and the commands."""
