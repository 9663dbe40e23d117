"""The page's components and where they sit. It is built once, and holds nothing of any visitor."""

from __future__ import annotations

import gradio as gr

from skytally.web.panes import Panes
from skytally.web.site import Site

HEAD = "".join(
    f'<link rel="stylesheet" href="/_/static/{sheet}.css">'
    for sheet in ("leaflet/leaflet", "page", "chat", "panes", "map", "editor", "teach")
)
HEALTH_CHOICES = {"When asked": None, "Always": True, "Never": False}
_OWN = "The model's own"
_FONTS = ("system-ui", "Segoe UI", "Roboto", "Helvetica Neue", "Liberation Sans", "sans-serif")


def theme() -> gr.themes.Base:
    return gr.themes.Base(
        primary_hue="teal",
        neutral_hue="slate",
        font=[gr.themes.Font(name) for name in _FONTS],
        font_mono=[gr.themes.Font(name) for name in ("ui-monospace", "Consolas", "monospace")],
    ).set(
        button_primary_background_fill="*primary_700",
        button_primary_background_fill_hover="*primary_800",
        button_primary_background_fill_dark="*primary_700",
        color_accent="*primary_600",
        body_text_color_subdued="*neutral_500",
    )


def _pane(name: str) -> gr.HTML:
    """Its value is markup from ``Panes``, where all text is escaped."""
    return gr.HTML("", elem_id=name, apply_default_css=False, js_on_load=None)


def _scripted(name: str, markup: str) -> gr.HTML:
    """Its markup never changes, and its value is data for the script of the same name."""
    mount = f"import('/_/static/{name}.js').then(m => m.mount(element, props, watch, trigger));"
    return gr.HTML(
        None, html_template=markup, elem_id=name, apply_default_css=False, js_on_load=mount
    )


class Page:
    def __init__(self, site: Site) -> None:
        self.panes = Panes(site)
        self.shell = _scripted("shell", self.panes.fixed("shell"))
        with gr.Row(elem_id="columns"):
            with gr.Column(elem_id="chat"):
                self._chat()
            with gr.Column(elem_id="stage"), gr.Tabs(selected="image") as self.tabs:
                with gr.Tab("Image", id="image"):
                    self._image()
                with gr.Tab("Map", id="map", elem_id="map-tab", render_children=True):
                    self.facts = _pane("facts")
                    self.map = _scripted("map", self.panes.fixed("map"))
                with gr.Tab("Gallery", id="gallery"):
                    self.gallery = _pane("gallery")
                with gr.Tab("Results", id="results"):
                    self._results()
                with gr.Tab("Settings", id="settings") as self.settings_tab:
                    self._settings(site)

    def _chat(self) -> None:
        with gr.Column(elem_id="log"):
            self.transcript = _pane("transcript")
            self.live = _pane("live")
        self.examples = _pane("examples")
        with gr.Row(elem_id="composer"):
            self.question = gr.Textbox(
                label="Question",
                placeholder="Ask about the image",
                show_label=False,
                container=False,
                max_lines=4,
                elem_id="question",
            )
            self.ask = gr.Button("Ask", variant="primary", size="md", scale=0, min_width=0)
            self.clear = gr.Button("Clear", size="md", scale=0, min_width=0)

    def _image(self) -> None:
        self.intake = _pane("intake")
        with gr.Row(visible=False, elem_id="scale-row") as self.scale_row:
            self.scale = gr.Textbox(
                label="Scale in cm per pixel", info="Leave it empty to use the file's.", max_lines=1
            )
            self.set_scale = gr.Button("Set scale", size="md", scale=0)

    def _results(self) -> None:
        self.downloads = _pane("downloads")
        self.table = gr.Dataframe(
            interactive=False, visible=False, max_height=360, elem_id="table", buttons=[]
        )
        self.calls = gr.JSON(label="Tool calls", max_height=420, open=True, elem_id="calls")

    def _settings(self, site: Site) -> None:
        def number(label: str, info: str) -> gr.Textbox:
            # An empty gr.Number cannot be told from zero.
            return gr.Textbox(label=label, info=info, placeholder=_OWN, max_lines=1, min_width=200)

        with gr.Row():
            weights = gr.Radio(
                site.weights_on_offer,
                label="Weights",
                info="auto downloads DeepForest's, and falls back on the bundled ones.",
            )
            health = gr.Radio(
                list(HEALTH_CHOICES), label="Tell dead trees from alive", info="It takes longer."
            )
        with gr.Row():
            self.form: dict[str, gr.Radio | gr.Textbox] = {
                "weights": weights,
                "health": health,
                "min_score": number("Score threshold", "0 to 1. The lowest that counts."),
                "patch_size": number("Patch size", "A window's side in pixels."),
                "patch_overlap": number("Patch overlap", "0 to 0.9 of a window."),
                "iou_threshold": number("IoU threshold", "0 to 1. Above it, one box goes."),
            }
        self.apply = gr.Button("Apply", variant="primary", size="md", elem_id="apply")
        self.models = _pane("models")
