"""One module for each measure or close family; ``catalogue`` lists them.

``base`` is what a measure is built from, and ``queries`` what is done with any measure.
"""
