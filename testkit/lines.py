"""What tests need to know of the host's wordings."""

from string import Formatter

from grammars.templates.files import as_list


def fields_of(language, key):
    forms = language.phrasebook.forms(key)
    texts = [text for form in forms for text in (form.values() if isinstance(form, dict) else as_list(form))]
    return {field for text in texts for _, field, _, _ in Formatter().parse(text) if field}
