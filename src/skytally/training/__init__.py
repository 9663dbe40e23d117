"""``skytally evaluate`` and ``skytally train``: scoring and tuning models on a user's labels."""
