"""Uses the web page as players do: page_test.py STARLANE. Screenshots go to the working folder."""

import json
import os
import pathlib
import subprocess
import sys
import tempfile
import unittest

from browser import LAPTOP, PHONE, Browser
from selenium.webdriver.common.keys import Keys

STARLANE = sys.argv.pop(1)
MARKUP = "</script><!--<img src=x onerror=document.title='run'> {{data}} 100% #1/2"
SECTOR = f"""format: starlane-sector/2
seed: "1"
region: {{name: Outer Reach, code: OUT}}
sectors: [{{name: Cassian, code: CAS-01, x: 0, "y": 0, subsectors: ABCDEFGHIJKLMNOP}}]
polities:
  - {{id: concord, name: The Meridian Concord, short_name: Concord, capital: OUT-CAS-F0505, notes: It keeps the lanes open.}}
features:
  - {{name: The Shroud, kind: nebula, hexes: [OUT-CAS-F0803, OUT-CAS-F0804]}}
people:
  - {{name: Ines Okoro, role: harbourmaster, at: OUT-CAS-F0507, notes: She knows every hull., secret: She spies.}}
  - {{name: {json.dumps(MARKUP)}, at: OUT-CAS-F0707, notes: {json.dumps(MARKUP)}}}
systems:
  - {{id: OUT-CAS-F0505, name: New Meridian, sep: 11T5S1--4H, polity: concord}}
  - {{id: OUT-CAS-F0507, name: Ångström, sep: 12M3S2--2H, polity: concord}}
  - {{id: OUT-CAS-F0707, name: Gamma, sep: 22I3S1--2H, polity: concord}}
  - {{id: OUT-CAS-F0710, name: Detour, sep: 22I3L1--2H}}
  - {{id: OUT-CAS-K0303, name: Łonely O’Dell, sep: 52M0V0--0I}}
routes:
  - {{from: OUT-CAS-F0505, to: OUT-CAS-F0507, tier: primary}}
  - {{from: OUT-CAS-F0507, to: OUT-CAS-F0707, tier: secondary}}
  - {{from: OUT-CAS-F0505, to: OUT-CAS-F0710, tier: tertiary}}
  - {{from: OUT-CAS-F0707, to: OUT-CAS-F0710, tier: tertiary}}
"""


def starlane(*words):
    environment = {**os.environ, "XDG_DATA_HOME": folder.name}
    return subprocess.run([STARLANE, *words], cwd=folder.name, env=environment, check=True, capture_output=True).stdout


def page(name):
    return pathlib.Path(folder.name, name)


def setUpModule():
    global folder, browser
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    page("s.yaml").write_text(SECTOR, encoding="utf-8")
    starlane("map", "s.yaml", "--player", "--theme", "poster", "-o", "s.html")
    browser = Browser()
    unittest.addModuleCleanup(browser.driver.quit)


def on_screen(hex_id):
    """Where the picture has the middle of a hex such as F0505. A hex is 100 high, and odd columns sit lower."""
    subsector = ord(hex_id[0]) - ord("A")
    column = 8 * (subsector % 4) + int(hex_id[1:3]) - 1
    row = 10 * (subsector // 4) + int(hex_id[3:]) - 1
    return tuple(browser.run("""
        const point = new DOMPoint(arguments[0], arguments[1]).matrixTransform(document.querySelector(".systems").getScreenCTM());
        return [point.x, point.y];""", 57.735 + 86.603 * column, 100 * row + (50 if column % 2 else 100)))


def hex_height():
    return on_screen("F0506")[1] - on_screen("F0505")[1]


class OnAnyScreen:
    size = None

    def open(self, address="", name="s.html"):
        browser.open(page(name), self.size, address)

    def tearDown(self):
        self.assertEqual([line for line in browser.driver.get_log("browser") if line["level"] == "SEVERE"], [])
        events = [json.loads(line["message"])["message"] for line in browser.driver.get_log("performance")]
        for event in events:
            if event["method"] == "Network.requestWillBeSent":
                self.assertRegex(event["params"]["request"]["url"], r"^(data:|about:|chrome|file:.*\.html$)")

    def screenshot(self, name):
        browser.screenshot(f"page-{self.size[0]}-{name}.png")

    def expect_entry(self, title):
        browser.wait_for(lambda: browser.text("#entry h1") == title, f"the entry of {title}")

    def expect_near(self, point, other):
        self.assertAlmostEqual(point[0], other[0], delta=2)
        self.assertAlmostEqual(point[1], other[1], delta=2)

    def test_it_opens_on_the_whole_map(self):
        self.open()
        self.screenshot("start")
        for corner in ("A0101", "P0810"):
            x, y = on_screen(corner)
            self.assertEqual(browser.run("return document.elementFromPoint(...arguments).id", x, y), "map")

    def test_a_drag_moves_the_map_and_opens_nothing(self):
        self.open("#map")
        x, y = on_screen("F0507")
        browser.drag((x, y), (x + 70, y + 90))
        self.expect_near(on_screen("F0507"), (x + 70, y + 90))
        self.assertIsNone(browser.text("#entry"))

    def test_zooming_keeps_its_middle_and_adds_detail(self):
        self.open("#map")
        middle = on_screen("F0507")
        # The wheel reports whole pixels, and zooming would magnify the difference.
        browser.drag((200, 300), (240 - middle[0] % 1, 340 - middle[1] % 1))
        middle = tuple(round(value) for value in on_screen("F0507"))
        seen = []
        while hex_height() < 110:
            self.assertLess(len(seen), 9)
            names = browser.text("#names")
            seen.append(("New Meridian" in names or browser.is_visible(".labels"),
                         "Ångström" in names or browser.is_visible(".labels"), browser.is_visible(".profiles")))
            self.zoom_in_at(middle)
            self.expect_near(on_screen("F0507"), middle)
        self.assertEqual(seen[0], (True, False, False))
        self.assertIn((True, True, False), seen)
        self.assertTrue(browser.is_visible(".profiles") and browser.is_visible(".labels"))
        self.screenshot("close")

    def test_a_tap_opens_a_system_and_back_returns(self):
        self.open("#F0505")
        browser.tap(browser.middle_of("#zoom-out"))
        browser.tap(on_screen("F0507"))
        self.expect_entry("Ångström")
        self.screenshot("system")
        self.assertTrue(browser.driver.current_url.endswith("#F0507"))
        for words in ("12M3S2--2H", "Ines Okoro", "Gamma", "secondary, 2 hexes", "The Meridian Concord"):
            self.assertIn(words, browser.text("#entry"))
        planets = json.loads(starlane("system", "F0507", "-s", "s.yaml", "--detail", "--format", "json"))["detail"]["planets"]
        drawn = browser.run("return [...document.querySelectorAll('.bodies text')].map(it => it.textContent)")
        self.assertEqual(drawn[-len(planets):], [planet["name"] for planet in planets])
        self.assertTrue(browser.is_visible(".bodies use"))

        browser.tap(browser.middle_of("#entry a", "Ines Okoro"))
        self.expect_entry("Ines Okoro")
        self.assertIn("She knows every hull.", browser.text("#entry"))
        browser.driver.back()
        self.expect_entry("Ångström")
        browser.driver.back()
        self.expect_entry("New Meridian")

    def test_a_tap_on_a_territory_or_a_feature_opens_it(self):
        self.open("#map")
        browser.tap(browser.middle_of(".territory-names text"))
        self.expect_entry("The Meridian Concord")
        self.assertIn("It keeps the lanes open.", browser.text("#entry"))
        self.open("#feature/The%20Shroud")
        browser.tap(browser.middle_of("#panel nav a"))
        self.assertIsNone(browser.text("#entry"))
        browser.tap(on_screen("F0804"))
        self.expect_entry("The Shroud")

    def test_search_ignores_case_and_accents_and_goes_there(self):
        self.open()
        browser.tap(browser.middle_of("#search"))
        browser.keys("ANGST")
        browser.tap(browser.middle_of("#results li"))
        self.expect_entry("Ångström")
        self.assertEqual(browser.run("return document.elementFromPoint(...arguments).id", *on_screen("F0507")), "map")
        self.assertGreater(hex_height(), 100)

    def test_two_systems_give_their_distance_and_the_shortest_way(self):
        self.open("#F0505")
        browser.tap(browser.middle_of("#zoom-out"))
        browser.tap(browser.middle_of("#entry a", "Distance"))
        self.expect_entry("From New Meridian to…")
        browser.tap(on_screen("F0707"))
        self.expect_entry("New Meridian to Gamma")
        self.screenshot("way")
        # Two columns across covers one row, and the other row is a third hex. By Detour it would be 6 + 3.
        self.assertRegex(browser.text("#entry"), r"3 hexes apart\s+Along the routes it is 4 hexes, in 2 legs")
        self.assertEqual(browser.run("return document.querySelectorAll('.way').length"), 2)
        self.open("#way/F0505/K0303")
        self.assertRegex(browser.text("#entry"), r"11 hexes apart\s+No chain of routes")

    def test_a_layer_can_be_turned_off(self):
        self.open("#F0505")
        browser.tap(browser.middle_of("#layers summary"))
        for label, layer in ((" Routes", ".routes"), (" Polities", ".territories"), (" Names", ".labels")):
            self.assertTrue(browser.is_visible(layer))
            browser.tap(browser.middle_of("#layers label", label))
            self.assertFalse(browser.is_visible(layer))


class OnAPhone(OnAnyScreen, unittest.TestCase):
    size = PHONE

    def zoom_in_at(self, point):
        browser.pinch(point, 80, 150)

    def test_the_page_is_no_wider_than_the_screen(self):
        self.open("#F0505")
        self.assertEqual(browser.run("return [innerWidth, document.documentElement.scrollWidth]"), [PHONE[0]] * 2)

    def test_an_entry_that_fills_the_screen_can_be_closed(self):
        self.open("#f0505")
        browser.tap(browser.middle_of("#expand"))
        self.assertLess(browser.middle_of("#entry h1")[1], 120)
        browser.tap(browser.middle_of("#panel nav a"))
        self.assertIsNone(browser.text("#entry"))

    def test_turning_the_phone_keeps_the_open_system_in_view(self):
        self.open("#F0505")
        browser.send("Emulation.setDeviceMetricsOverride", width=PHONE[1], height=PHONE[0], mobile=True, deviceScaleFactor=2)
        browser.wait_for(lambda: on_screen("F0505")[0] > PHONE[1] / 2, "the system to move beside the panel")

    def test_a_save_shows_the_ship_its_trail_and_its_missions(self):
        starlane("gen-sector", "--seed", "3", "--preset", "settled", "--subsector", "A", "-o", "small.yaml")
        starlane("simulate", "-s", "small.yaml", "--games", "1", "--ticks", "30", "--seed", "1", "--save", "game.yaml")
        starlane("map", "game.yaml", "-o", "game.html")
        self.open("#contents", "game.html")
        self.screenshot("save")
        status = json.loads(starlane("play", "status", "--save", "game.yaml", "--format", "json"))
        self.assertIn("You are here", browser.text("#names"))
        self.assertTrue(browser.is_visible(".marks"))
        self.assertIn("THE LAST STOPS", browser.text("#entry"))
        self.assertEqual(browser.run("return document.querySelector('#entry a').hash"), "#" + status["location"][-5:])


class OnALaptop(OnAnyScreen, unittest.TestCase):
    size = LAPTOP

    def zoom_in_at(self, point):
        browser.wheel(point, -240)

    def test_the_keyboard_is_enough(self):
        self.open()
        browser.keys("/", "new m", Keys.ENTER)
        self.expect_entry("New Meridian")
        browser.keys(Keys.TAB, Keys.ENTER)
        self.expect_entry("From New Meridian to…")
        browser.keys("/", "gam", Keys.ENTER)
        self.expect_entry("New Meridian to Gamma")
        self.open("#F0505")
        before = hex_height()
        browser.keys(*[Keys.ARROW_DOWN] * round(2 * before / 40), Keys.ENTER)
        self.expect_entry("Ångström")
        browser.keys("-", Keys.ESCAPE)
        self.assertLess(hex_height(), before)
        self.assertIsNone(browser.text("#entry"))

    def test_a_users_markup_stays_text_and_has_a_link(self):
        self.open("#F0707")
        browser.tap(browser.middle_of("#entry a", "</script>"))
        self.expect_entry(MARKUP)
        link = browser.driver.current_url
        self.open()
        browser.keys("/", link, Keys.ENTER)
        self.expect_entry(MARKUP)
        self.assertEqual(browser.text("#entry").count(MARKUP), 2)
        self.assertEqual(browser.run("return [document.images.length, document.scripts.length]"), [0, 2])

    def test_search_finds_a_name_without_its_punctuation_and_a_hex_by_its_number(self):
        self.open()
        for typed, title in (("lonely odell", "Łonely O’Dell"), ("0505", "New Meridian"), ("okoro ines", "Ines Okoro")):
            browser.keys("/", typed, Keys.ENTER)
            self.expect_entry(title)

    def test_a_broken_link_says_so(self):
        for address in ("#Z9999", "#%E0%A4%A", "#way/F0505/polity", "#constructor"):
            self.open(address)
            self.expect_entry("Not on this map")


unittest.main()
