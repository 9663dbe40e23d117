"""Planning without a language model: words, then phrases, then clauses, then a plan.

Every token must be used by some rule. One that is left over hands the question on.
"""
