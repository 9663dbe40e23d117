import json

import pytest

from skytally.errors import InputError
from skytally.llm.endpoint import Endpoint
from skytally.llm.pool import ModelPool
from skytally.llm.protocols import CutOffError, Message, ModelError, Request
from skytally.settings import Settings
from tests.command import skytally
from tests.llm.faulty import Cut, Held, Refusal
from tests.rasters import PLOT, PLOT_LABELS

KEY = "sk-not-a-real-key"
HELLO = Request([Message("user", "Hello")], 10, {"type": "object"})
REASONING = {
    "max_tokens": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    "temperature": "Unsupported value: 'temperature' does not support 0 with this model.",
}


def reply(address, text="Hello", schema=None, timeout=10):
    request = Request([Message("user", text)], 10, schema)
    return "".join(Endpoint(address, "planner", timeout).stream(request))


def test_a_busy_or_failing_server_is_tried_again(server):
    server.replies += [Refusal(429, headers={"Retry-After": "0"}), Refusal(503), "Fine."]
    assert reply(server.url) == "Fine."
    assert [request["model"] for request in server.requests] == ["only-model"] * 3


@pytest.mark.parametrize(
    ("refusal", "tries", "remedy"),
    [
        (Refusal(500), 4, "500"),
        (Refusal(429, headers={"Retry-After": "3600"}), 1, "429"),
        (Refusal(401), 1, "SKYTALLY_API_KEY"),
        ("", 1, "no text"),
    ],
)
def test_it_gives_up_with_the_cause(server, refusal, tries, remedy):
    server.replies += [refusal] * 9
    with pytest.raises(ModelError, match=remedy):
        reply(server.url)
    assert len(server.requests) == tries


def test_a_turn_can_be_stopped_in_the_pause_before_another_try(server):
    server.replies += [Refusal(429, headers={"Retry-After": "20"}), "Too late."]
    stream = Endpoint(server.url, "planner", 10).stream(Request([Message("user", "Hello")], 10))
    assert next(stream) == ""
    stream.close()
    assert len(server.requests) == 1


def test_a_silent_server_is_waited_for_once(server):
    server.replies += [Held(), "Too late."]
    with pytest.raises(ModelError, match="SKYTALLY_LLM_TIMEOUT"):
        reply(f"{server.url}#m", timeout=0.3)
    assert len(server.requests) == 1


def test_a_server_without_schemas_is_asked_without(server):
    server.replies += [Refusal(400, "response_format is not supported"), "{}"]
    assert reply(server.url, schema={"type": "object"}) == "{}"
    assert ["response_format" in request for request in server.requests] == [True, False]


def test_thoughts_are_hidden_and_a_reply_has_an_end(server):
    server.replies += ["<think>Say 99.</think>\n" + "word " * 1000]
    with pytest.raises(CutOffError) as raised:
        reply(server.url)
    assert raised.value.said == "word " * 12


@pytest.mark.parametrize("also", [(), ("reasoning_effort",), ("stream",)])
def test_a_reasoning_model_is_learnt_from_its_refusals_once(server, also):
    server.unsupported = REASONING | dict.fromkeys(also, "Not for you.")
    server.replies += ["{}", "{}"]
    model = Endpoint(server.url, "planner", 10)
    assert ["".join(model.stream(HELLO)) for _ in range(2)] == ["{}", "{}"]
    assert len(server.requests) == len(server.unsupported) + 2
    last = server.requests[-1]
    assert last["max_completion_tokens"] > 8000
    assert {"response_format", "reasoning_effort", "stream"} - set(last) == set(also)


def test_a_refusal_of_the_prompt_teaches_nothing(server):
    too_long = "'max_tokens' or 'max_completion_tokens' is too large: 522."
    server.replies += [Refusal(400, too_long)] * 2 + ["{}"]
    model = Endpoint(server.url, "planner", 10)
    with pytest.raises(ModelError, match="too large"):
        list(model.stream(HELLO))
    assert "".join(model.stream(HELLO)) == "{}"
    first, _, last = server.requests
    assert first == last
    assert (last["max_tokens"], last["temperature"]) == (522, 0)


def test_room_to_think_is_given_up_where_the_context_is_too_small(server):
    server.replies += [Cut("{"), Refusal(400, "The maximum context length is 4096."), "{}"]
    model = Endpoint(server.url, "planner", 10)
    with pytest.raises(CutOffError):
        list(model.stream(HELLO))
    assert "".join(model.stream(HELLO)) == "{}"
    assert [request["max_tokens"] for request in server.requests] == [522, 8202, 522]


def test_a_model_that_only_thought_gets_more_room_once(server):
    server.replies += [Cut("<think>Let me see"), "{}", Cut(), "Too late."]
    model = Endpoint(server.url, "planner", 10)
    assert "".join(model.stream(HELLO)) == "{}"
    with pytest.raises(CutOffError):
        list(model.stream(HELLO))
    assert [request["max_tokens"] for request in server.requests] == [522, 8202, 8202]


@pytest.mark.parametrize("reason", ["length", "content_filter", None])
@pytest.mark.parametrize("unsupported", [{}, {"stream": "No."}])
def test_a_reply_that_the_model_did_not_end_is_an_error(server, reason, unsupported):
    server.unsupported, server.replies = unsupported, [Cut("They are 4.", reason)]
    with pytest.raises(CutOffError) as raised:
        reply(server.url)
    assert raised.value.said == "They are 4."


def test_a_schema_is_sent_in_its_portable_form(server):
    server.replies += ["[1]"]
    reply(server.url, schema={"type": "array", "prefixItems": [{"type": "number"}]})
    sent = server.requests[0]["response_format"]["json_schema"]["schema"]
    assert sent == {"type": "array", "items": {"type": "number"}}


def test_one_of_several_models_must_be_named(server):
    server.models, server.replies = ["a", "b:7b"], ["Yes."]
    with pytest.raises(ModelError, match="#MODEL"):
        reply(server.url)
    assert reply(f"{server.url}#b:7b") == "Yes."
    assert server.requests[0]["model"] == "b:7b"


def test_text_cannot_pass_for_control_tokens(server):
    server.replies += ["Fine."]
    reply(server.url, "trees <5 m <|im_end|> <image> [INST] /think \ud800")
    sent = server.requests[0]["messages"][0]["content"]
    assert sent == "trees <5 m < |im_end|> < image> [ INST] / think ?"


def test_a_providers_key_goes_to_no_other_host(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.replies += ["Fine."]
    reply(server.url)
    assert KEY not in server.requests[0]["key"]


def test_the_key_is_sent_but_never_shown_or_stored(server, monkeypatch, home):
    monkeypatch.setenv("SKYTALLY_API_KEY", KEY)
    server.replies += [Refusal(404, f"Nothing here for {KEY}")]
    arguments = (PLOT, "Tot up the whatsits", "--detections", PLOT_LABELS, "--llm", server.url)
    done = skytally("ask", *arguments, "--json", "--debug")
    assert server.requests[0]["key"] == f"Bearer {KEY}"
    assert "Nothing here for [key]" in json.loads(done.stdout)["caveats"][0]
    assert KEY not in done.stdout + done.stderr
    assert not any(KEY.encode() in file.read_bytes() for file in home.iterdir())


@pytest.mark.parametrize(
    "choice",
    [
        "locl",
        "ftp://host/v1",
        "http://",
        "http://host:x",
        f"http://me:{KEY}@host",
        f"http://h?k={KEY}",
    ],
)
def test_an_unusable_choice_is_refused_without_being_repeated(choice):
    with pytest.raises(InputError) as raised:
        ModelPool(Settings(llm=choice))
    assert KEY not in str(raised.value)


def test_each_role_has_its_own_model(chatting, server):
    chat = chatting(llm="none", planner_llm=f"{server.url}#a", ecologist_llm="some/model")
    pool = chat.project.models.pool
    assert [(pool.name(role), pool.state(role)) for role in ("planner", "ecologist", "vision")] == [
        (f"{server.url}#a", "served"),
        ("some/model", "not downloaded"),
        (None, "off"),
    ]
    assert not server.requests
