"""The survey report: one self-contained page. Its figures are findings, like any answer's."""
