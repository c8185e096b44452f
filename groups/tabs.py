"""The tabs of a group's pages, as (label, URL name) pairs."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

Tabs = list[tuple[StrOrPromise, str]]

# Their URLs take the group's id. The games' own `group_tabs` follow them.
FOR_HOSTS: Tabs = [
    (_("Members"), "groups:group"),
    (_("Games"), "groups:games"),
    (_("Gradebook"), "groups:gradebook"),
    (_("Leagues"), "groups:leagues"),
]
SETTINGS: Tabs = [(_("Settings"), "groups:settings")]
# Their URLs take the group's key.
FOR_MEMBERS: Tabs = [
    (_("Play"), "groups:home"),
    (_("My results"), "groups:own-results"),
]
