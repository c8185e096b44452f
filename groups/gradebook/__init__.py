"""Members by quizzes: the marks that games have stored, as pages, files and an API."""
