"""The web app: Gradio on FastAPI, with a Leaflet map. ``docs/web.md`` says how it fits together."""
