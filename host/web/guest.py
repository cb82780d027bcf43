"""The page for someone who has no token, or an old one. It stands alone, since no other file is served to them."""

from base64 import b64encode
from hashlib import sha256

from bottle import template

from host.web.words import GameWords

STYLE = """
    body { display: grid; place-content: center; min-height: 90vh; margin: 0 1.5rem; text-align: center; }
    html { background: #191434; color: #fff7e4; font: max(120%, 3vmin) / 1.4 ui-rounded, system-ui, sans-serif; }
    h1 { color: #ffcf4a; font-size: 1.5rem; }
    p { max-width: 28em; margin: 0.5rem auto; }
"""
STYLE_HASH = f"sha256-{b64encode(sha256(STYLE.encode()).digest()).decode()}"  # For the content security policy.
PAGE = """<!doctype html>
<html lang="{{language}}">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Troubadour</title>
  <style>{{!style}}</style>
  <h1>{{words["scan"]}}</h1>
  <p>{{words["scan_where"]}}</p>
</html>
"""


def guest_page(words: GameWords) -> str:
    return str(template(PAGE, language=words.language.code, style=STYLE, words=words.shown))
