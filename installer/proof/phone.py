"""`phone.py LINK FOLDER`: Chromium, as a Vietnamese phone, plays Tata's turn of phone.ktgame."""

import shutil
import sys
from pathlib import Path
from typing import Final

from playwright.sync_api import Page, sync_playwright

_PATIENCE_MS: Final = 120_000
# The page takes a very quick tap for a slip.
_BETWEEN_TAPS_MS: Final = 600
_LOOPBACK_ONLY: Final = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


def play(page: Page, folder: Path) -> None:
    def tap(key: str) -> None:
        button = page.locator(f'[data-tap^="{key}"]').last
        button.wait_for()
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
        button.tap()

    tap("sit Tata")
    page.locator(".sheet").wait_for()
    tap("open ")
    (folder / "phone-seated").touch()
    for die in range(len("koza")):
        tap(f"lay {die}")
    page.locator('.rack[aria-label$="koza"]').wait_for()
    page.screenshot(path=folder / "phone-rack.png")
    tap("check")
    tap("end")
    page.get_by_text("con dê").wait_for()
    page.screenshot(path=folder / "phone-meaning.png")


def main(link: str, folder: Path) -> str | None:
    """What the page complained of, such as a file that the package lacks."""
    faults: list[str] = []
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=_LOOPBACK_ONLY
        ) as browser,
    ):
        page = browser.new_page(
            viewport={"width": 360, "height": 720}, is_mobile=True, has_touch=True, locale="vi"
        )
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda said: faults.append(said.text))
        page.goto(link)
        play(page, folder)
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
