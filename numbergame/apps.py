from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class NumberGameConfig(AppConfig):
    name = "numbergame"
    verbose_name = _("Number game")
