"""The stages of one turn, and the orchestrator that runs them."""
