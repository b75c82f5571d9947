"""The app's one page. It holds the first screen in every language, to be drawn at once."""

import json

from flask import Request
from markupsafe import Markup
from werkzeug.test import create_environ

from mechconvert.core.messages import ENGLISH, languages, table
from mechconvert.web.guard import POLICY
from mechconvert.web.home.first_screen import home
from mechconvert.web.host import Host
from mechconvert.web.kept_files import RecentFiles
from mechconvert.web.rendering import render
from mechconvert.web.visit import Visit


def page(host: Host) -> str:
    """The page as HTML."""
    visits = {lang: _first_visit(host, lang) for lang in languages()}
    homes = {lang: Markup(home(visit).as_json(visit)["screen"]) for lang, visit in visits.items()}
    # What the script must say when Python is not there to say it.
    tables = {lang: table("web", lang) for lang in languages()}
    words = {lang: {**it["script"], "cancel": it["cancel"]} for lang, it in tables.items()}
    context = {"homes": homes, "words": json.dumps(words), "policy": POLICY}
    return render("page", visits[host.lang or ENGLISH], context)


def _first_visit(host: Host, lang: str) -> Visit:
    request = Request(create_environ(headers={"Accept-Language": lang}))
    return Visit(request, host, RecentFiles())
