from django import template

from accounts.installation import command

register = template.Library()
register.simple_tag(command)
