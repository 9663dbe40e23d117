"""How a PDF's pages are filled."""

import io

import pypdfium2
import pytest
from PIL import Image

from skytally.formats.picture import as_jpeg
from skytally.report.content import Document, Heading, Picture, Table, Text
from skytally.report.pdf import as_pdf
from tests.report.reading import pdf_pages

FOOTER = "Foot Page"


def laid_out(*blocks):
    return as_pdf(Document("Title", (("Date", "Today"),), "", "Foot", False, blocks))


def test_a_long_table_repeats_its_titles_and_a_wide_one_stays_on_the_page():
    titles = ("Stand", *(f"Column{number} (per ha)" for number in range(14)))
    rows = [
        (f"S{row} {'very long name ' * (row == 3) * 9}", *["1,234,567"] * 14) for row in range(70)
    ]
    content = laid_out(Table(titles, tuple(rows), total=True))
    pages = pdf_pages(content)
    assert all("Stand Column" in page for page in pages)
    assert " ".join(pages).count("1,234,567") == 14 * 70
    for page in pypdfium2.PdfDocument(content):
        text = page.get_textpage()
        assert max(text.get_rect(at)[2] for at in range(text.count_rects())) < page.get_width() - 49


@pytest.mark.parametrize("lines", range(18, 46, 3))
def test_no_heading_ends_a_page_and_no_page_is_nearly_empty(lines):
    picture = Picture(as_jpeg(Image.new("RGB", (50, 60))), "jpeg", "Map 1.")
    table = Table(("Stand", "Trees"), tuple((f"S{row}", "1") for row in range(5)))
    sections = [Heading("Head"), Text("Words."), Heading("Head", 3), table] * 2
    pages = pdf_pages(laid_out(*[Text("Line.")] * lines, picture, *sections))
    assert " ".join(pages).count("Map 1.") == 1
    assert not [page for page in pages if f"Head {FOOTER}" in page]
    assert all("Map 1." in page or len(page.split()) > 16 for page in pages)


def test_letters_that_reportlab_cannot_set_are_drawn_and_odd_ones_do_no_harm():
    content = laid_out(Text("Before יער הכרמל after \x00\ud800 <img src='x'/> &amp;"))
    (page,) = pypdfium2.PdfDocument(io.BytesIO(content))
    assert len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) == 2
    assert "Before after ? <img src='x'/> &amp;" in pdf_pages(content)[0]
