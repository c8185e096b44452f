from django.contrib.auth.password_validation import MinimumLengthValidator
from django.utils.translation import gettext as _


class LongEnough(MinimumLengthValidator):
    """Django's own words for this are missing from several of its catalogues."""

    def get_error_message(self) -> str:
        message = _("This password is too short. Use at least %(least)d characters.")
        return message % {"least": self.min_length}
