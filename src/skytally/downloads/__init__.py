"""One client of the Hugging Face Hub, for every model."""
