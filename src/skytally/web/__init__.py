"""The web app, on FastAPI, with a Leaflet map. ``docs/web.md`` says how it fits together."""
