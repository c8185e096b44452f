"""The site's languages, each under its own name. docs/languages.md says how to add one."""

LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("pt", "Português"),
    ("it", "Italiano"),
    ("zh-hans", "简体中文"),
    ("ar", "العربية"),
]
TRANSLATED = [code for code, _name in LANGUAGES if code != "en"]
# Where gettext looks first for Django's own texts. Ours are Brazilian, and so must those be.
VARIANTS = {"pt": "pt_BR"}
