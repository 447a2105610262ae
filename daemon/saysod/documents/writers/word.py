"""Word documents, with real heading styles and list numbering so that they can be edited further."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, assert_never

import docx
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt, RGBColor

from saysod.documents.model import Block, Code, Heading, ListItem, Paragraph, Table
from saysod.documents.writers import look
from saysod.documents.writers.emphasis import runs_of

_FIXED_FONT = "Courier New"
_BULLET_SCHEME, _NUMBER_SCHEME = 100, 101
_TABLE_STYLE = f"""
<w:style w:type="table" w:customStyle="1" w:styleId="RuledTable">
  <w:name w:val="Ruled Table"/><w:basedOn w:val="TableNormal"/>
  <w:tblPr>
    <w:tblBorders>
      <w:bottom w:val="single" w:sz="4" w:color="{look.RULE}"/>
      <w:insideH w:val="single" w:sz="4" w:color="{look.RULE}"/>
    </w:tblBorders>
    <w:tblCellMar>
      <w:top w:w="50" w:type="dxa"/><w:left w:w="90" w:type="dxa"/>
      <w:bottom w:w="50" w:type="dxa"/><w:right w:w="90" w:type="dxa"/>
    </w:tblCellMar>
  </w:tblPr>
  <w:tblStylePr w:type="firstRow">
    <w:rPr><w:b/></w:rPr><w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{look.TINT}"/></w:tcPr>
  </w:tblStylePr>
</w:style>"""


def write(blocks: Sequence[Block], title: str) -> bytes:
    writer = _Writer(look.Page(blocks))
    for block in blocks:
        writer.add(block)
    properties = writer.document.core_properties
    properties.title, properties.author, properties.comments = title[:255], "", ""
    properties.created = properties.modified = datetime.now(UTC)
    target = io.BytesIO()
    writer.document.save(target)
    return target.getvalue()


class _Writer:
    def __init__(self, page: look.Page) -> None:
        self.document: Any = docx.Document()
        self._page = page
        section = self.document.sections[0]
        section.orientation = WD_ORIENT.LANDSCAPE if page.is_sideways else WD_ORIENT.PORTRAIT
        section.page_width, section.page_height = Pt(page.width), Pt(page.height)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(page.margin)
        self._define_styles()
        self._numbering = self.document.part.numbering_part.element
        self._numbering.insert(0, _scheme(_BULLET_SCHEME))
        self._numbering.insert(0, _scheme(_NUMBER_SCHEME))
        self._bullets = self._numbering.add_num(_BULLET_SCHEME).numId
        self._counting: dict[int, tuple[int, int]] = {}
        """For each open level of a numbered list: the list's id, and the number that it would show next."""
        self._follows_table = False

    def _define_styles(self) -> None:
        styles = self.document.styles
        for fonts in styles.element.xpath(".//w:rFonts"):
            fonts.getparent().remove(fonts)
        normal = styles["Normal"]
        normal.font.name, normal.font.size = "Calibri", Pt(11)
        normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(8), 1.08
        for level, size in enumerate(look.HEADING_SIZES, 1):
            heading = styles[f"Heading {level}"]
            heading.font.size, heading.font.color.rgb = Pt(size), RGBColor.from_string(look.ACCENT)
            heading.font.bold, heading.font.italic = True, False
            heading.paragraph_format.space_before, heading.paragraph_format.space_after = Pt(12), Pt(size * 0.3)
        for name in ("Table Text", "Code"):
            style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            style.base_style = normal
        styles["Table Text"].paragraph_format.space_after = Pt(0)
        styles["Code"].font.name, styles["Code"].font.size = _FIXED_FONT, Pt(9)
        styles["Code"].element.get_or_add_pPr().append(_xml(f'<w:shd w:val="clear" w:fill="{look.TINT}"/>'))
        styles.element.append(_xml(_TABLE_STYLE.strip()))
        # python-docx searches all styles each time that one is set by name.
        self._style_ids = {style.name: style.style_id for style in styles}

    def add(self, block: Block) -> None:
        match block:
            case Heading():
                self._paragraph(block.text, f"Heading {min(block.level, 6)}")
            case Paragraph():
                self._paragraph(block.text, "Normal")
            case ListItem():
                self._list_item(block)
            case Code():
                self._paragraph(block.text, "Code")
            case Table():
                self._table(block)
            case _:
                assert_never(block)

    def _paragraph(self, text: str, style: str) -> Any:
        paragraph = self.document.add_paragraph()
        if self._follows_table:
            paragraph.paragraph_format.space_before = Pt(14)
        self._follows_table = False
        self._fill(paragraph, text, style)
        return paragraph

    def _fill(self, paragraph: Any, text: str, style: str, size: int | None = None) -> None:
        paragraph._p.style = self._style_ids[style]
        for run in runs_of(text):
            font = paragraph.add_run(run.text).font
            for name, setting in (("strong", "bold"), ("em", "italic"), ("s", "strike")):
                if name in run.styles:
                    setattr(font, setting, True)
            if "code" in run.styles:
                font.name = _FIXED_FONT
            if size:
                font.size = Pt(size)

    def _list_item(self, item: ListItem) -> None:
        level, list_id = min(item.level, look.DEEPEST_LIST_LEVEL), self._bullets
        self._counting = {outer: state for outer, state in self._counting.items() if outer <= level}
        if item.marker:
            number = int(item.marker[:-1])
            list_id, expected = self._counting.get(level, (0, -1))
            if number != expected:
                fresh = self._numbering.add_num(_NUMBER_SCHEME)
                fresh.add_lvlOverride(level).add_startOverride(number)
                list_id = fresh.numId
            self._counting[level] = list_id, number + 1
        numbering = self._paragraph(item.text, "List Paragraph")._p.pPr.get_or_add_numPr()
        numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = level, list_id

    def _table(self, source: Table) -> None:
        for grid, size, widths in self._page.fit(source):
            if self._follows_table:
                self.document.add_paragraph()  # Word joins tables that touch.
            self._follows_table = True
            table = self.document.add_table(0, len(widths), "Ruled Table")
            table.autofit = False
            for column, width in zip(table.columns, widths, strict=True):
                column.width = Pt(width)
            for texts in grid.rows:
                for cell, text, column in zip(table.add_row().cells, texts, grid.columns, strict=True):
                    paragraph = cell.paragraphs[0]
                    self._fill(paragraph, text, "Table Text", size)
                    if column.holds_figures:
                        paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            table.rows[0]._tr.get_or_add_trPr().append(_xml("<w:tblHeader />"))


def _scheme(scheme_id: int) -> Any:
    levels = []
    for level in range(look.DEEPEST_LIST_LEVEL + 1):
        kind, text = (
            ("bullet", look.BULLETS[level % 2]) if scheme_id == _BULLET_SCHEME else ("decimal", f"%{level + 1}.")
        )
        levels.append(
            f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/>'
            f'<w:pPr><w:ind w:left="{500 + 400 * level}" w:hanging="400"/></w:pPr></w:lvl>'
        )
    return _xml(f'<w:abstractNum w:abstractNumId="{scheme_id}">{"".join(levels)}</w:abstractNum>')


def _xml(element: str) -> Any:
    return parse_xml(element.replace(" ", f" {nsdecls('w')} ", 1))
