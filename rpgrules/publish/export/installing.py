"""What lets a browser install the site and keep it: a manifest, icons and a service worker."""

import json
from pathlib import Path

import vl_convert

from rpgrules.display.palette import LIGHT
from rpgrules.publish.site import words
from rpgrules.publish.site.assets import static_text

_ICON_SIZES = (180, 192, 512)
_WORKER = Path(__file__).with_name("static") / "service-worker.js"


def write_manifest(site: Path) -> None:
    # Android may crop an icon to a circle, so the die keeps to the middle.
    die = static_text("icon.svg").replace("<svg ", '<svg x="10" y="9" width="32" height="32" ')
    for size in _ICON_SIZES:
        paper = f'<rect width="52" height="52" fill="{LIGHT["bg"]}"/>'
        frame = f'xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 52 52"'
        (site / f"icon-{size}.png").write_bytes(vl_convert.svg_to_png(f"<svg {frame}>{paper}{die}</svg>"))
    manifest = {
        "name": f"{words.SITE.sv} · {words.SITE.en}",
        "short_name": words.SITE.sv,
        "description": words.DESCRIPTION.sv,
        "lang": "sv",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": LIGHT["bg"],
        "theme_color": LIGHT["bg"],
        "icons": [
            {
                "src": f"icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in _ICON_SIZES
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def write_service_worker(site: Path, version: str, extras: Path) -> None:
    """Last of all, since it lists the site's files."""
    files = sorted(path for path in site.rglob("*") if path.is_file())
    lists = {
        key: [path.relative_to(site).as_posix() for path in files if path.is_relative_to(extras) == is_extra]
        for key, is_extra in (("files", False), ("extras", True))
    }
    script = (
        f"const SITE = {json.dumps({'version': version} | lists)};\n{_WORKER.read_text(encoding='utf-8')}"
    )
    (site / _WORKER.name).write_text(script, encoding="utf-8")
