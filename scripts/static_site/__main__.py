"""Usage: python -m static_site FOLDER. The folder is replaced, if it holds an earlier site."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from mechconvert.core.messages import say
from mechconvert.web.assets import STATIC, assets
from mechconvert.web.host import Host
from mechconvert.web.page import page
from static_site.python_files import font_paths, gather, libraries, licences

ROOT = Path(__file__).resolve().parents[2]
NODE = ROOT / "scripts" / "node"
PYODIDE = NODE / "node_modules" / "pyodide"
ICON_SIZES = (192, 512)


def build(site: Path) -> None:
    """Write the whole site. All but its page and service worker is in a folder named by a hash."""
    needed = libraries(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])
    files = {name: read() for name, read in assets().items()}
    files |= {f"python/{name}": data for name, data in _python(gather(needed)).items()}

    html = page(Host())
    release = f"app-{hashlib.sha256(b''.join([html.encode(), *files.values()])).hexdigest()[:10]}"
    files = {f"{release}/{name}": data for name, data in files.items()}
    files["manifest.webmanifest"] = _manifest(release).encode()
    files["licences.txt"] = "\n\n".join([_pyodide_credit(), *licences(needed)]).encode()
    offline = f"self.RELEASE = {json.dumps({'name': release, 'files': list(files)})};\n"
    files["offline.js"] = offline.encode() + (STATIC.parent / "site" / "offline.js").read_bytes()
    files["index.html"] = html.replace('="static/', f'="{release}/').encode()

    shutil.rmtree(site, ignore_errors=True)
    for name, data in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)


def _python(packages: dict[str, bytes]) -> dict[str, bytes]:
    """Pyodide and what it runs. The large files are compressed here, since a host may not."""
    with TemporaryDirectory() as folder:
        with ZipFile(Path(folder, "packages.zip"), "w") as archive:
            for path, data in packages.items():
                archive.writestr(path, data)
        subprocess.run(["node", NODE / "compile.mjs", folder], check=True)
        bundle = Path(folder, "bundle").read_bytes()
    # Not named .gz, which some hosts would have the browser expand on its own.
    large = {"runtime.bin": (PYODIDE / "pyodide.asm.wasm").read_bytes(), "modules.bin": bundle}
    files = {name: gzip.compress(data, 7, mtime=0) for name, data in large.items()}
    lock = {**json.loads((PYODIDE / "pyodide-lock.json").read_bytes()), "packages": {}}
    about = {"bytes": sum(map(len, files.values())), "lock": lock, "fonts": font_paths()}
    files["about.json"] = json.dumps(about).encode()
    return files | {it: (PYODIDE / it).read_bytes() for it in ("pyodide.mjs", "pyodide.asm.mjs")}


def _manifest(release: str) -> str:
    icons = [
        {"src": f"{release}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    look = {"display": "standalone", "theme_color": "#17567f", "background_color": "#f6f8fa"}
    about = {"name": "mechconvert", "description": say("web.about", "en")}
    return json.dumps({**about, **look, "start_url": "./", "scope": "./", "icons": icons})


def _pyodide_credit() -> str:
    about = json.loads((PYODIDE / "package.json").read_text("utf-8"))
    return (
        f"=== Pyodide {about['version']}: {about['license']}. Its source is at {about['homepage']}"
        "\nIt holds CPython, under the Python Software Foundation License."
    )


if __name__ == "__main__":
    target = Path(sys.argv[1])
    if target.exists() and any(target.iterdir()) and not (target / "offline.js").is_file():
        sys.exit(f"{target} holds other files. Name an empty or a new folder.")
    build(target)
    print(f"Wrote the site to {target}. Try it: python3 -m http.server -b 127.0.0.1 -d {target}")
