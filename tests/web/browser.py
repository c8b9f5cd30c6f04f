"""Opens a page in headless Chromium, and works it with real touches, mouse events and keys."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.ui import WebDriverWait

PHONE = (390, 844)
LAPTOP = (1366, 768)


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.is_phone = False

    def open(self, path, size, address=""):
        self.is_phone = size == PHONE
        self.driver.get("about:blank")
        self.send("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], mobile=self.is_phone,
                  deviceScaleFactor=2 if self.is_phone else 1)
        self.send("Emulation.setTouchEmulationEnabled", enabled=self.is_phone)
        self.driver.get(path.as_uri() + address)

    def send(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_for(self, condition, what):
        WebDriverWait(self.driver, 20, 0.03).until(lambda _: condition(), what)

    def text(self, selector):
        return self.run("const it = document.querySelector(arguments[0]); "
                        "return it && it.getClientRects().length ? it.innerText : null", selector)

    def is_visible(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".some(it => it.getBoundingClientRect().width > 0)", selector)

    def middle_of(self, selector, text=""):
        """The place on the screen of the first such element whose text starts so."""
        return tuple(self.run("""
            const it = [...document.querySelectorAll(arguments[0])].find(it => it.textContent.startsWith(arguments[1]));
            if (it.closest("#entry")) it.scrollIntoView({block: "center"});
            const box = it.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];""", selector, text))

    def touch(self, kind, *points):
        self.send("Input.dispatchTouchEvent", type=kind,
                  touchPoints=[{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)])

    def mouse(self, kind, point, **more):
        self.send("Input.dispatchMouseEvent", type=kind, x=point[0], y=point[1], **more)

    def tap(self, point):
        self.drag(point, point, steps=0)

    def drag(self, start, end, steps=4):
        way = [between(start, end, (step + 1) / steps) for step in range(steps)]
        if self.is_phone:
            self.touch("touchStart", start)
            for point in way:
                self.touch("touchMove", point)
            self.touch("touchEnd")
        else:
            self.mouse("mousePressed", start, button="left", clickCount=1)
            for point in way:
                self.mouse("mouseMoved", point, button="left", buttons=1)
            self.mouse("mouseReleased", end, button="left", clickCount=1)
        self.settle()

    def pinch(self, middle, gap_before, gap_after):
        def fingers(gap):
            return (middle[0] - gap / 2, middle[1]), (middle[0] + gap / 2, middle[1])

        self.touch("touchStart", *fingers(gap_before))
        for step in range(1, 5):
            self.touch("touchMove", *fingers(gap_before + (gap_after - gap_before) * step / 4))
        self.touch("touchEnd")
        self.settle()

    def wheel(self, point, pixels):
        self.mouse("mouseWheel", point, deltaX=0, deltaY=pixels)
        self.settle()

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def settle(self):
        """Waits for the page's own timer, which draws the map again after a gesture."""
        self.driver.execute_async_script("setTimeout(() => requestAnimationFrame(arguments[0]), 150)")

    def milliseconds_until_painted(self):
        return self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0](performance.now())))")

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))


def between(start, end, share):
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
