"""Firefox and WebKit under Selenium. Each saves its downloads in `folder`."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import ImageGrab
from selenium import webdriver

# Nothing but the test's own server is contacted.
QUIET = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def find(advice, *names):
    """The first of these programs that is installed."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {names[0]}: {advice}")
    return found


class Firefox:
    narrowest = 0

    def __init__(self, folder: Path, cleanup: ExitStack):
        self.folder = folder
        options = webdriver.FirefoxOptions()
        options.binary_location = find("apt-get install firefox-esr", "firefox-esr", "firefox")
        options.add_argument("-headless")
        options.web_socket_url = True
        saving = {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
        calm = {"ui.prefersReducedMotion": 1, "browser.download.alwaysOpenPanel": False}
        for name, value in (QUIET | saving | calm).items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(
            find("conda-forge and Homebrew have it", "geckodriver"),
            env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # or it ignores the last preference
        )
        self.driver = cleanup.enter_context(webdriver.Firefox(options, service))

    def resize(self, width, height):
        """Of the page alone, since a window cannot be as narrow as a phone."""
        tab = self.driver.current_window_handle
        self.driver.browsing_context.set_viewport(context=tab, viewport={"width": width, "height": height})

    def photograph(self, file):
        self.driver.save_screenshot(file)


class WebKit:
    """Safari's engine, in GTK's MiniBrowser, on a screen of its own with no window manager."""

    narrowest = 447  # or the window springs back, to hold its bars

    def __init__(self, folder: Path, cleanup: ExitStack):
        self.folder = folder
        advice = "on Debian, apt-get install webkit2gtk-driver xvfb xdotool"
        program, screen, _ = (find(advice, name) for name in ("WebKitWebDriver", "Xvfb", "xdotool"))
        line = [screen, "-displayfd", "1", "-screen", "0", "2000x1400x24", "-nolisten", "tcp"]
        xvfb = cleanup.enter_context(
            subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        cleanup.callback(xvfb.terminate)
        settings = folder / "config" / "gtk-3.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # the page's "reduced motion"
        self.environment = os.environ | {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "GDK_BACKEND": "x11",
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # OpenGL without a graphics card is slow
        }
        service = webdriver.WebKitGTKService(program, env=self.environment)
        self.driver = cleanup.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))

    def resize(self, width, height):
        """Selenium's own way waits for a window manager."""
        bars = self.driver.execute_script("return outerHeight - innerHeight")
        window = ["xdotool", "search", "--onlyvisible", "--class", "MiniBrowser"]
        subprocess.run(
            [*window, "windowsize", str(width), str(height + bars)], env=self.environment, check=True
        )

    def photograph(self, file):
        """Selenium's own way never answers without OpenGL."""
        window = self.driver.execute_script("return [0, 0, outerWidth, outerHeight]")
        ImageGrab.grab(tuple(window), xdisplay=self.environment["DISPLAY"]).save(file, compress_level=1)
