"""The model planner. A model restates a message in plain English, and the grammar plans that.

A small model paraphrases and translates far better than it fills in a typed plan, it takes a
fifth of the tokens, and the grammar refuses any word that it cannot account for.
"""
