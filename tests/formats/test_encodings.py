import pytest

from skytally.formats.files import decode

HEADER, ROW = "xmin,ymin,xmax,ymax,label\r\n", "1,2.5,30,40,{}\r\n"
LAYOUTS = {
    "short": HEADER + ROW,
    "long": HEADER + ROW.format("Tree") * 20_000 + ROW + ROW.format("Tree") * 999,
    "empty rows": ",,,,,,\r\n" * 2 + HEADER + ROW,
    "title": "{} 2024;;;;\r\n" + HEADER,
    "class names": "tree\n{}\n",
    "declared otherwise": '<?xml version="1.0" encoding="ISO-8859-1"?><name>{}</name>',
}
WESTERN = ["Tree", "é", "Ñ", "chêne", "Épicéa", "5 m²", "Œuf – “A” €"]  # noqa: RUF001


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_back_as_it_was_saved(layout, encoding):
    for word in WESTERN if encoding == "cp1252" else [*WESTERN, "A Łąka", "A 松林", "A 🌲"]:
        for text in (LAYOUTS[layout].format(word), LAYOUTS[layout].format(word) + " "):
            assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "content",
    [
        ("\ufeff" + HEADER).encode("utf-16-be"),
        ("\ufeff" + HEADER).encode("utf-8-sig"),
        b"\xef\xbb\xbf" + (HEADER + ROW.format("é")).encode("cp1252"),
        (HEADER + ROW.format("杉、松")).encode("shift_jis"),
        (HEADER + ROW.format("forêt, ça")).encode("mac_roman"),
    ],
)
def test_a_header_survives_stray_marks_and_other_code_pages(content):
    assert decode(content).startswith(HEADER)
