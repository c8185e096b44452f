"""Moodle's two formats, GIFT and Moodle XML."""
