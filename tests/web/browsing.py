"""The page as a person uses it."""

from playwright.sync_api import expect

PATIENCE_S = 90
"""Only a failure waits this long, so it can be generous to a loaded machine."""

expect.set_options(timeout=PATIENCE_S * 1000)


class Tab:
    def __init__(self, page, url):
        self.page, self.faults, self.dialogs, self.agrees = page, [], [], True
        self.answers = page.locator(".answer")
        self.notice = page.locator(".notice")
        self.legend = page.locator(".map-legend")
        self.facts = page.locator(".facts")
        page.set_default_timeout(PATIENCE_S * 1000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        local = (url, "data:", "blob:")
        page.on("request", lambda r: r.url.startswith(local) or self.faults.append(r.url))
        # The page's own policy stops a request to elsewhere before it is made, and says so here.
        page.on("console", lambda m: "Security Policy" in m.text and self.faults.append(m.text))
        page.on("dialog", self._asked)
        page.goto(url)
        self._settle()

    def _asked(self, dialog):
        self.dialogs.append(dialog.message)
        dialog.accept() if self.agrees else dialog.dismiss()

    def done(self):
        """Waits for the outcome of all that the page has sent."""
        expect(self.page.locator("body[data-waiting]")).to_have_count(0)

    def download(self, name):
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=name, exact=True).click()
        return download.value.path().read_text("utf-8-sig")

    def confirm_cell(self):
        expect(self.page.get_by_role("button", name="Cell is right")).to_be_enabled()
        self.page.keyboard.press("Enter")

    def reload(self):
        self.page.reload()
        self._settle()

    def _settle(self):
        self.page.wait_for_selector("body[data-ready] :is(.welcome, .answer)", state="attached")

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def choose(self, role, *files):
        self.show("Image")
        self.page.set_input_files(f"input[data-role={role}]", files)

    def open(self, image, detections=None, zones=None):
        self.choose("image", image)
        expect(self.facts).to_contain_text(image.name)
        expect(self.page.locator("#map")).to_be_visible()
        for role, path in (("detections", detections), ("zones", zones)):
            if path:
                self.choose(role, path)
                expect(self.page.locator(f"[data-drop={role}]")).to_contain_text(path.name)
        self.show("Map")

    def type(self, question):
        self.page.get_by_label("Question").fill(question)
        self.page.get_by_label("Question").press("Enter")

    def ask(self, question):
        before = self.answers.count()
        self.type(question)
        expect(self.answers).to_have_count(before + 1)
        return self.answers.last.locator(".text").inner_text()

    def highlights(self, count):
        expect(self.legend.locator("strong")).to_have_text(f"{count} highlighted")

    def newest_tile(self):
        """Its address, and where it is on the screen."""
        tile = self.page.locator(".leaflet-tile-loaded[src*='/tiles/']").last
        address = "data:"
        while address.startswith("data:"):  # it was taken off the map in the meantime
            address, box = tile.evaluate("one => [one.src, one.getBoundingClientRect().toJSON()]")
        return address, box

    def screen_point(self, x, y):
        """Of a pixel of the image."""
        address, box = self.newest_tile()
        level, column, row = map(int, address.split("/")[-3:])
        x, y = x / (512 << level) - column, y / (512 << level) - row
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def drag(self, left, top, right, bottom):
        start, end = self.screen_point(left, top), self.screen_point(right, bottom)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def click_pixel(self, x, y):
        self.page.mouse.click(*self.screen_point(x, y))

    def painted_near(self, x, y, colour):
        """Whether the box canvas has this colour within a few screen pixels of an image pixel."""
        return self.page.evaluate(
            """async ([x, y, colour]) => {
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
                const canvas = document.querySelector(".leaflet-boxes-pane canvas");
                const { left, top } = canvas.getBoundingClientRect();
                const pen = canvas.getContext("2d");
                const { data } = pen.getImageData(x - left - 2, y - top - 2, 5, 5);
                return data.some((_, i) => i % 4 == 0 && colour.every((c, k) => data[i + k] == c));
            }""",
            [*self.screen_point(x, y), list(bytes.fromhex(colour[1:]))],
        )
