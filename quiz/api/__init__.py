"""The quiz library over HTTP: /api/quizzes/."""
