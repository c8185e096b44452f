"""Figures and lists in the reader's language, on a page: `{% load figures %}`."""

from django import template

from rooms.core import direction, figures

register = template.Library()
register.filter("whole_percent", figures.format_percent)
register.filter("listed", figures.format_list)
register.filter("short_day", figures.format_day)
register.filter("isolate", direction.isolate)
