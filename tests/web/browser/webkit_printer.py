"""Prints from WebKit, under the system's own Python. Each line of input is an address and a PDF's.

Safari on a Mac takes the paper and the margins from a page's style. WebKit's GTK port leaves them
to the print window, so they are set here as Safari sets them.
"""

import json
import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402 - the versions must be chosen first.

_PAPERS = {"a4": "iso_a4", "letter": "na_letter"}
# On a screen of the app, its main button is pressed.
_PAGE_STYLE = """
if (document.getElementById("app")) {
  while (!document.querySelector("[data-drawn]")) await new Promise((on) => setTimeout(on, 50));
  await new Promise((on) => { window.print = on; document.querySelector("button.main").click() });
}
await Promise.all([...document.fonts].map((it) => it.load()));
const { style } = [...document.adoptedStyleSheets, ...document.styleSheets]
  .flatMap((it) => [...it.cssRules]).find((it) => it instanceof CSSPageRule);
const sides = ["top", "bottom", "left", "right"];
return [style.getPropertyValue("size"),
  Object.fromEntries(sides.map((it) => [it, parseFloat(style.getPropertyValue(`margin-${it}`))]))];
"""


def _page_setup(view):
    setup = Gtk.PageSetup()

    def answered(_, result):
        Gtk.main_quit()
        paper, margins = json.loads(view.call_async_javascript_function_finish(result).to_json(0))
        setup.set_paper_size(Gtk.PaperSize.new(_PAPERS[paper]))
        for side, margin in margins.items():
            getattr(setup, f"set_{side}_margin")(margin, Gtk.Unit.MM)

    view.call_async_javascript_function(_PAGE_STYLE, -1, None, None, None, None, answered)
    Gtk.main()
    return setup


def _print(view, address, pdf):
    view.load_uri(address)
    Gtk.main()
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set("output-uri", pdf)
    job = WebKit2.PrintOperation.new(view)
    job.set_print_settings(settings)
    job.set_page_setup(_page_setup(view))
    job.connect("finished", Gtk.main_quit)
    job.print_()
    Gtk.main()


if __name__ == "__main__":
    window, view = Gtk.OffscreenWindow(), WebKit2.WebView(is_ephemeral=True)
    window.add(view)
    window.show_all()
    view.connect("load-changed", lambda _, it: it == WebKit2.LoadEvent.FINISHED and Gtk.main_quit())
    for line in sys.stdin:
        _print(view, *line.split())
        print("printed", flush=True)
