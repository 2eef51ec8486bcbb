# mypy: allow-untyped-defs, allow-untyped-calls
"""Spans and free text: in a real browser, and what the server refuses."""

import json
import time
import unittest

from browser import BrowserTest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from served import until

WHEN = {"hate": ["yes"]}
LABELS = [{"name": "insult", "key": "a"}, {"name": "target", "key": "b"}]
SCHEME = {
    "dimensions": [
        {"name": "hate", "labels": ["no", "yes"], "seek": ["yes"]},
        {"name": "why", "kind": "span", "when": WHEN, "labels": LABELS},
        {"name": "implied", "kind": "text", "when": WHEN},
    ]
}
ONLY_SPANS = {"dimensions": [{"name": "why", "kind": "span", "labels": ["insult"]}]}
HATEFUL = "😀 Those <b>people</b>\r\nare filthy vermin, all of them"

PLACE = """
const walker = document.createTreeWalker(document.getElementById('text'), NodeFilter.SHOW_TEXT);
while (walker.nextNode() && !walker.currentNode.data.includes(arguments[0]));
const range = new Range(), start = walker.currentNode.data.indexOf(arguments[0]);
range.setStart(walker.currentNode, start);
range.setEnd(walker.currentNode, start + arguments[0].length);
const box = range.getBoundingClientRect();
return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];"""

IS_SENT = """
const request = {method: 'POST', headers: {'Content-Type': 'application/json'}, body: '{"settings": {"warned": true}}'};
return window.fetch(`${location.origin}/api/act`, request).then((response) => response.json())
  .then((reply) => reply.questions?.[2].text === document.querySelector('textarea').value.trim());"""


class MarkingTest(BrowserTest):
    def drag(self, first, last=None, pointer="mouse"):
        time.sleep(0.4)  # A quicker click on the same word would be half of a double click.
        actions = ActionBuilder(self.browser, mouse=PointerInput(pointer, pointer), duration=50)
        actions.pointer_action.move_to_location(*self.browser.execute_script(PLACE, first)).pointer_down()
        actions.pointer_action.move_to_location(*self.browser.execute_script(PLACE, last or first)).pointer_up()
        actions.perform()

    def press_with(self, modifier, key):
        time.sleep(0.15)
        ActionChains(self.browser).key_down(modifier).send_keys(key).key_up(modifier).perform()

    def see_marks(self, *quotes):
        script = "return [...document.querySelectorAll('.chip .quote')].map((quote) => quote.textContent)"
        deadline = time.monotonic() + 20
        while self.browser.execute_script(script) != list(quotes) and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(self.browser.execute_script(script), list(quotes))

    def is_writing(self):
        return self.browser.switch_to.active_element.tag_name == "textarea"

    def write_answer(self, *keys):
        self.press(*keys)
        until(lambda: self.browser.execute_script(IS_SENT))

    def gold(self):
        (self.folder / "out.jsonl").unlink(missing_ok=True)
        self.crivo("export", "out.jsonl")
        return json.loads((self.folder / "out.jsonl").read_text(encoding="utf-8").split("\n")[0] or "{}")

    def saved_spans(self):
        return [(span["quote"], span["label"]) for span in self.gold()["why"]]

    def test_a_reminder_does_not_move_the_post(self):
        self.create(1, scheme=SCHEME, text=lambda _: HATEFUL)
        self.begin()
        self.press("2")
        self.see("Click a word")
        before = self.browser.find_element("id", "text").rect
        self.press(Keys.ENTER)
        self.see("Mark the words", "#message")
        self.assertEqual(self.browser.find_element("id", "text").rect, before)

    def test_spans_are_marked_corrected_and_undone_and_typing_labels_nothing(self):
        self.create(1, scheme=SCHEME, text=lambda _: HATEFUL)
        self.begin()
        self.press("2")
        self.see("Click a word")
        self.drag("min")
        self.see_marks("vermin")
        self.drag("min")
        self.see_marks()
        self.drag("min", "thy")
        self.see_marks("filthy vermin")
        self.press("b")
        self.drag("Those")
        self.see_marks("Those", "filthy vermin")
        self.press_with(Keys.CONTROL, "z")
        self.see_marks("filthy vermin")
        self.drag("are", "thy", "touch")
        self.see_marks("are filthy", "filthy vermin")
        self.assertFalse(self.browser.find_elements("css selector", "main b"))

        self.press(Keys.ENTER)
        until(self.is_writing)
        self.assertEqual(self.text("#message"), "")
        self.press_with(Keys.CONTROL, Keys.ENTER)
        self.see("Write an answer")
        self.write_answer("1 us", Keys.ENTER, "s -")
        self.restart()
        self.browser.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
        self.press_with(Keys.CONTROL, Keys.ENTER)
        self.see("1 labelled")
        self.assertEqual(self.saved_spans(), [("are filthy", "target"), ("filthy vermin", "insult")])
        self.assertEqual(self.gold()["implied"], "1 us\ns -")
        self.press_with(Keys.CONTROL, "z")
        self.see("0 labelled")

    def test_a_draft_survives_a_reload_a_new_codebook_and_a_new_label(self):
        self.create(1, scheme=SCHEME, text=lambda _: HATEFUL)
        self.begin()
        self.press("2")
        self.see("Click a word")
        self.drag("min")
        self.see_marks("vermin")
        self.press(Keys.ENTER)
        until(self.is_writing)
        self.write_answer("They")
        self.browser.refresh()
        self.see_marks("vermin")
        self.browser.find_element("css selector", "textarea").send_keys(Keys.END)
        self.write_answer(" are ")

        self.crivo("codebook", "--import", self.write("book.md", "## hate\n### yes\nAlso veiled hate.\n"))
        self.restart()
        self.press_with(Keys.CONTROL, Keys.ENTER)
        self.see("That was not saved")
        self.see_marks("vermin")

        scheme = self.crivo("scheme")
        scheme["dimensions"][1]["labels"].insert(0, {"name": "threat"})
        self.crivo("scheme", "--set", self.write("revised.json", json.dumps(scheme)))
        self.write_answer("all ")
        self.see("threat", "#questions")
        self.write_answer("pests")
        self.press_with(Keys.CONTROL, Keys.ENTER)
        self.see("1 labelled")
        self.assertEqual((self.saved_spans(), self.gold()["implied"]), ([("vermin", "insult")], "They are all pests"))

    def test_the_keyboard_alone_marks_right_to_left(self):
        self.create(1, scheme=ONLY_SPANS, text=lambda _: "هؤلاء الناس حشرات قذرة")
        self.begin()
        self.press(Keys.F3, " ")
        self.see_marks("هؤلاء")
        self.press(Keys.DELETE, Keys.LEFT, Keys.LEFT)
        self.press_with(Keys.SHIFT, Keys.LEFT)
        self.press(" ", Keys.F7, Keys.HOME, " ")
        self.see_marks("ه", "حشرات قذرة")
        self.press(Keys.ENTER)
        self.see("1 labelled")
        self.assertEqual(self.saved_spans(), [("ه", "insult"), ("حشرات قذرة", "insult")])
        self.press(Keys.LEFT)
        self.see_marks("ه", "حشرات قذرة")
        self.press("-")
        self.see("queue is empty")
        self.assertEqual(self.saved_spans(), [])

    def test_a_finger_marks_unspaced_and_masked_text(self):
        self.create(1, scheme=ONLY_SPANS, text=lambda _: "ты урод 我们喜欢北京")
        self.crivo("lexicon", "--import", self.write("slurs.txt", "урод\n"))
        self.begin()
        self.click("#open-care")
        self.click("#maskSlurs")
        self.press(Keys.ESCAPE)
        self.see("***", "#text")
        self.drag("***", pointer="touch")
        self.see_marks("у***")
        self.drag("欢", pointer="touch")
        self.see_marks("у***", "喜欢")
        self.assertNotIn("урод", self.browser.page_source)
        self.click("[data-action=accept]")
        self.see("1 labelled")
        self.assertEqual(self.saved_spans(), [("урод", "insult"), ("喜欢", "insult")])

    def test_the_server_refuses_what_no_page_would_send(self):
        self.create(1, scheme=SCHEME, text=lambda _: "cafe\u0301 vermin")
        self.serve()
        ana = self.annotator("ana")
        self.assertEqual(ana.submit(ana.request("mark", question=1, label=0, selection=[0, 1])), 400)
        ana.choose(1)
        for span in ([0, 4, 0], [6, 13, 0], [6, 6, 0], [6, 12, 2], [-1, 5, 0]):
            answers = [[1], {"spans": [span]}, []]
            seen = ana.page["state"] | {"draft": answers, "proposal": answers}
            self.assertEqual(ana.submit(ana.request("accept", seen=seen)), 400, span)
        for action, details in (
            ("mark", {"question": 0, "label": 0, "selection": [0, 1]}),
            ("mark", {"question": 1, "label": 2, "selection": [0, 1]}),
            ("nothing", {"question": 0}),
            ("accept", {"written": [[1, "x"]]}),
            ("accept", {"written": [[2, "x" * 10_001]]}),
        ):
            self.assertEqual(ana.submit(ana.request(action, **details)), 400, details)
        self.assertEqual(self.exported(), [])

    def test_a_lead_rules_on_spans_by_command(self):
        self.create(1, scheme=SCHEME, text=lambda _: HATEFUL)
        for name, span in (("ana", [2, 7, "insult"]), ("ben", [34, 40, "insult"])):
            columns = [f"--label={column}:{name}={column}" for column in ("hate", "why", "implied")]
            self.import_rows([("id", "hate", "why", "implied"), ("p0", "yes", json.dumps([span]), name)], *columns)
        votes = self.crivo("review")["posts"][0]["votes"]
        self.assertEqual([vote["answers"]["why"][0]["quote"] for vote in votes], ["Those", "vermin"])
        self.crivo("rule", "p0", "--take", "why=ben", "implied=They are a | plague")
        self.assertEqual((self.saved_spans(), self.gold()["implied"]), ([("vermin", "insult")], "They are a | plague"))
        self.crivo("rule", "p0", 'why=[[2, 7, "target"]]')
        self.assertEqual(self.saved_spans(), [("Those", "target")])
        for refused in (['why=[[2, 700, "target"]]'], ["why=vermin"], ["--take", "why=lia"]):
            self.assertNotEqual(self.run_crivo("rule", "p0", *refused).returncode, 0, refused)


if __name__ == "__main__":
    unittest.main()
