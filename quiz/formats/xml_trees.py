"""XML from a file, within the limits on its depth and size."""

import re
from html import escape
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser
from django.utils.translation import gettext as _

from . import limits
from .report import refusal


def parse(source: str | bytes) -> Element:
    """The root element. Tags lose their namespaces, which vary among the writers of a format."""
    if isinstance(source, str):
        # It is decoded already, and declarations are often written carelessly.
        source = re.sub(r"\A\s*<\?xml[^<>]*>", "", source)
    parser = DefusedXMLParser(target=_BoundedBuilder())
    try:
        parser.feed(source.strip())
        root: Element = parser.close()
    except DefusedXmlException:
        raise refusal(_("The file declares XML entities, which are never expanded.")) from None
    except (ParseError, ValueError, LookupError) as error:
        raise refusal(_("The XML is damaged (%(reason)s)."), reason=str(error)) from None
    return root


def inner_xml(element: Element) -> str:
    """An element's text. HTML that its writer forgot to escape is given back as HTML."""
    if not len(element):
        return element.text or ""
    children = (tostring(child, "unicode", method="html") for child in element)
    return escape(element.text or "", quote=False) + "".join(children)


class _BoundedBuilder(TreeBuilder):
    depth = elements = 0

    def start(self, tag: Any, attrs: Any, /) -> Element:
        self.depth += 1
        self.elements += 1
        if self.depth > limits.MAX_NESTING:
            raise limits.too_deep()
        if self.elements > limits.MAX_ELEMENTS:
            raise limits.too_many_elements()
        return super().start(tag.rpartition("}")[2], attrs)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag.rpartition("}")[2])
