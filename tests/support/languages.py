"""What a page in some language should say, by its catalogues."""

import gettext

from django.utils.translation import to_locale

from distribution.messages import DOMAINS, FOLDER


def said(language, english):
    for domain in DOMAINS:
        texts = gettext.translation(
            domain, FOLDER, [to_locale(language)], fallback=language == "en"
        )
        if (text := texts.gettext(english)) != english:
            return text
    return english
