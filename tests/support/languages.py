"""What a page in some language should say, by its catalogues."""

import gettext

from django.utils.translation import to_locale

from distribution.messages import DOMAINS, FOLDER


def said(language, english):
    for domain in DOMAINS:
        text = gettext.translation(domain, FOLDER, [to_locale(language)]).gettext(english)
        if text != english:
            return text
    return english
