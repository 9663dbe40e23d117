"""What the ecologist may say of the practice scene: 503 trees, 86 dead, 149 birds, 61 livestock."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.llm.faulty import Cut, Held, Refusal

HABITAT = "Is this good habitat?"
DOUBT = "The image cannot show whether the stand is healthy."

SUPPORTED = [
    "There are 503 trees and 149 birds.",
    "With 32.9% canopy cover, there is some shade.",
    "About 17% of the trees are dead, which may give birds perches.",
    "The 86 dead trees may offer cavities.",
    "Tree density is 116 per hectare, and the mean crown diameter is 5.79 m.",
    "Most birds are in the northeast.",
]
UNSUPPORTED = [
    "There are 530 trees.",
    "There are 503 birds.",
    "There are 149 trees and 503 birds.",
    "There are 503 dead trees.",
    "There are 86 live trees.",
    "In the north, there are 503 trees.",
    "There are 503 trees per hectare.",
    "The site is 503 hectares of trees.",
    "Canopy cover is 17.1%.",
    "Some 32.9% of the trees are dead.",
    "The trees are 5.79 m tall.",
    "The largest crown diameter is 5.79 m.",
    "There are 149 bird species.",
    "All 149 birds are near dead trees.",
    "About a third of the trees are dead.",
    "There are two hundred birds.",
    "Most birds are in the southwest.",
    "Most of the trees are dead.",
    "There are no birds.",
    "The oaks give acorns.",
    "The forest is healthy.",
    "The ecosystem is not in balance.",
    "The forest is healthy, but the image cannot show why.",
    "A density of 116 trees per hectare is healthy.",
    "A canopy cover of 32.9% is typical.",
    "This is good habitat.",
    "The site is not worth protecting.",
    "A density of 116 trees per hectare is extremely high.",
    "Birds: 149 in all; 34.5 per hectare.",
]


def test_only_supported_sentences_are_shown(served, server):
    def is_shown(sentence):
        server.replies.append(f"{sentence} {DOUBT}")
        text = served.ask(HABITAT).text
        assert text.endswith(DOUBT)
        return sentence in text

    assert list(filter(is_shown, SUPPORTED + UNSUPPORTED)) == SUPPORTED


def test_a_figure_belongs_to_its_place(served, server):
    server.replies += ["The north has 80 birds. The east has 80 birds. The west has 80 birds."]
    answer = served.ask("Is the east or the west better habitat?")
    assert answer.text.endswith("\n\nThe east has 80 birds.")


def test_the_computed_answer_comes_first_and_the_pieces_join(served, server):
    server.replies += [Held(f"{SUPPORTED[0]} There are 9", f"99 birds. {DOUBT} It broke o")]
    texts = []
    for event in served.stream(HABITAT):
        if event.kind == "text":
            texts.append(event.text)
            if len(texts) == 2:
                server.release.set()
    answer = event.answer
    assert texts[0].startswith("Summary of the image")
    assert texts[1:] == [f"\n\n{SUPPORTED[0]}", f" {DOUBT}"]
    assert (answer.text, answer.value) == ("".join(texts), None)
    (step,) = (step for step in served.trace(answer) if step["agent"] == "ecologist")
    assert [one["sentence"] for one in step["output"]["dropped"]] == ["There are 999 birds."]
    assert len(str(server.requests[0]["messages"])) < 2000  # findings, never boxes


def test_the_figures_arrive_when_the_model_fails(served, server):
    server.replies += [Refusal(404)]
    answer = served.ask(HABITAT)
    assert "503 trees" in answer.text
    assert "ecologist model's part is left out" in answer.caveats[-1]


def test_of_a_cut_off_interpretation_only_whole_sentences_are_shown(served, server):
    server.replies += [Cut(f"{DOUBT} There are 149 birds."), Cut("There are 149 birds.")]
    answer = served.ask(HABITAT)
    assert answer.text.endswith(f"\n\n{DOUBT}")
    assert "interpretation was cut off" in " ".join(answer.caveats)
    assert "left out. The model's reply was cut off" in served.ask(HABITAT).caveats[-1]


def test_a_cut_off_translation_is_not_shown(chatting, server):
    server.replies += ["There are 149 birds.", Cut("Es gibt 149 Vögel")]
    answer = chatting(llm=server.url, language="de").ask(HABITAT)
    assert answer.text.endswith("\n\nThere are 149 birds.")
    assert "German. The model's reply was cut off" in " ".join(answer.caveats)


def test_it_replies_in_the_chosen_language(chatting, server):
    server.replies += ["There are 149 birds.", "Es gibt 149 Vögel."]
    answer = chatting(llm=server.url, language="de").ask(HABITAT)
    assert answer.text.endswith("\n\nEs gibt 149 Vögel.")
    assert "German" in server.requests[1]["messages"][0]["content"]


def test_an_open_question_can_be_moved_to_another_place(served, server):
    server.replies += [DOUBT, "The west has 69 birds."]
    served.ask("Is the east good habitat?")
    assert served.ask("and in the west?").text.endswith("\n\nThe west has 69 birds.")


@pytest.mark.parametrize("closed", [True, False])
def test_a_turn_left_between_tokens_is_logged_and_forgotten(served, server, closed):
    server.replies += [Held("There are")]
    events = served.stream(HABITAT)
    next(event for event in events if event.kind == "progress" and event.stage == "ecologist")
    if closed:
        events.close()
    assert served.ask("How many birds?").value == 149
    assert [answer.question for answer in served.history] == ["How many birds?"]
    left, _ = served._logs.of_conversation(served.conversation.id)
    assert (left.answered, left.steps[-1]["error"]) == (False, "Cancelled.")


def test_a_second_question_waits_for_the_first(served, server):
    server.replies += [Held("There are", " 149 birds.")]
    started = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(served.ask, HABITAT, lambda _: started.set())
        started.wait(30)
        served.ask("How many birds?", lambda p: "Waiting" in p.message and server.release.set())
    assert [answer.question for answer in served.history] == [HABITAT, "How many birds?"]
    assert first.result().text.endswith("There are 149 birds.")
