"""A page that embeds exercises as the docs say."""

import re

from support.paths import ROOT


def documented_page(addresses):
    docs = (ROOT / "docs/deploying.md").read_text()
    snippet = re.search(r"```html\n(.*?)```", docs, re.S)[1]
    sandbox = re.search(r'sandbox="[^"]+"', docs)[0]
    remaining = iter(addresses)
    return re.sub(r'src="[^"]+"', lambda _: f'src="{next(remaining)}" {sandbox}', snippet)
