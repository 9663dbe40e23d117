"""The survey report, as a PDF or one self-contained page. Its figures are findings."""
