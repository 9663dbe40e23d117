"""The ecologist: an interpretation of the findings, checked sentence by sentence."""
