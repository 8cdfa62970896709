"""Prints a report on A4 pages. It pauses between lines, so the window never freezes."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextOption,
)

from criptofolio_desktop.portfolio.views.report import Report, Section, Table
from criptofolio_desktop.storage.saving import saved_whole
from criptofolio_desktop.ui.kit.theme import LIGHT

_POINT = 8  # in the writer's dots
_MARGINS_MM = QMarginsF(18, 18, 18, 12)
_FOOT = 30 * _POINT
_CELL_PADDING = 4 * _POINT
_TABLE_SIZE = 8.0
_LINES_A_TURN = 10


class _Style(NamedTuple):
    size: float
    colour: str = LIGHT.text
    bold: bool = False


class _Cell(NamedTuple):
    text: str
    left: float
    width: float
    numeric: bool = False


class _Line(NamedTuple):
    cells: Sequence[_Cell]
    style: _Style
    height: float  # with the padding above and below
    padding: float
    wash: str = ""
    ruled: bool = False
    leads: bool = False  # it is never the last of a page
    header: "_Line | None" = None  # repeated above it, if it begins a page


async def write_pdf(report: Report, path: Path) -> None:
    written = QBuffer()
    written.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(written)
    writer.setTitle(report.title)
    writer.setCreator("Criptofolio")
    writer.setResolution(72 * _POINT)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        await _Printer(report, writer, painter).print()
    with saved_whole(path) as draft:
        draft.write_bytes(written.data().data())


def shared_out(wanted: Sequence[float], least: Sequence[float], room: float) -> list[float]:
    """Widths that fill the room. Those that want the most above their least give way first."""
    spare = room - sum(least)
    widths = list(least)
    places = sorted(range(len(widths)), key=lambda place: wanted[place] - least[place])
    for done, place in enumerate(places):
        more = min(wanted[place] - least[place], spare / (len(places) - done))
        widths[place] += more
        spare -= more
    return [width + spare / len(widths) for width in widths]


class _Printer:
    def __init__(self, report: Report, writer: QPdfWriter, painter: QPainter) -> None:
        self._report, self._writer, self._painter = report, writer, painter
        self._width, self._height = writer.width(), writer.height() - _FOOT
        self._alert = LIGHT.good if report.ready else LIGHT.warning

    async def print(self) -> None:
        pages = await self._paginate()
        for number, lines in enumerate(pages, 1):
            if number > 1:
                self._writer.newPage()
            top = 0.0
            for count, line in enumerate(lines):
                self._draw(line, top)
                top += line.height
                if not count % _LINES_A_TURN:
                    await asyncio.sleep(0)
            self._draw(self._foot(number, len(pages)), self._height + 8 * _POINT)

    async def _paginate(self) -> list[list[_Line]]:
        pages: list[list[_Line]] = [[]]
        for count, line in enumerate(self._lines()):
            page = pages[-1]
            if page and sum(each.height for each in page) + line.height > self._height:
                moved = [line.header] if line.header and not page[-1].leads else []
                while len(page) > 1 and page[-1].leads:
                    moved.insert(0, page.pop())
                pages.append(moved)
            pages[-1].append(line)
            if not count % _LINES_A_TURN:
                await asyncio.sleep(0)
        return pages

    def _lines(self) -> Iterator[_Line]:
        report = self._report
        yield self._paragraph(report.title, _Style(19, bold=True))
        yield self._paragraph(report.subtitle, _Style(9, LIGHT.muted))
        for section in report.sections:
            yield from self._section(section)

    def _section(self, section: Section) -> Iterator[_Line]:
        yield _Line((), _Style(1), 14 * _POINT, 0)
        yield self._paragraph(section.title, _Style(12, LIGHT.accent, True))._replace(leads=True)
        for text in section.paragraphs:
            is_status = text == self._report.status
            line = self._paragraph(text, _Style(10, self._alert, True) if is_status else _Style(9))
            yield line._replace(leads=len(section.paragraphs) == 1 and bool(section.table))
        if section.table:
            yield _Line((), _Style(1), 4 * _POINT, 0, leads=True)
            yield from self._table(section.table)

    def _table(self, table: Table) -> Iterator[_Line]:
        wanted, least = self._needs(table)
        # A figure is never wrapped or cut: a table of long ones is set smaller instead.
        scale = min(1.0, self._width / sum(least))
        widths = shared_out([w * scale for w in wanted], [w * scale for w in least], self._width)
        size, inset = _TABLE_SIZE * scale, _CELL_PADDING * scale * 0.8

        def line(texts: Sequence[str], style: _Style) -> _Line:
            cells = [
                _Cell(text, sum(widths[:n]) + inset, widths[n] - 2 * inset, column.numeric)
                for n, (text, column) in enumerate(zip(texts, table.columns, strict=True))
            ]
            return self._measured(cells, style, 2.5 * _POINT)

        titles = [column.title for column in table.columns]
        header = line(titles, _Style(size, LIGHT.muted, True))._replace(
            wash=LIGHT.sidebar, leads=True
        )
        yield header
        for texts in table.rows:
            yield line(texts, _Style(size))._replace(ruled=True, header=header)

    def _needs(self, table: Table) -> tuple[list[float], list[float]]:
        """Each column's width with nothing wrapped, and the least that it can do with."""
        plain, bold = (
            QFontMetricsF(_font(_Style(_TABLE_SIZE, bold=b)), self._writer).horizontalAdvance
            for b in (False, True)
        )
        wanted, least = [], []
        for place, column in enumerate(table.columns):
            texts = {each[place] for each in table.rows}
            widest = max(map(plain, texts), default=0)
            title = max(map(bold, column.title.split()), default=0)
            needed = widest if column.numeric else min(widest, self._width / 7)
            wanted.append(max(widest, bold(column.title)) + 2 * _CELL_PADDING)
            least.append(max(needed, title) + 2 * _CELL_PADDING)
        return wanted, least

    def _foot(self, number: int, count: int) -> _Line:
        page = QCoreApplication.translate("Pdf", "Page {number} of {count}")
        split = self._width * 0.84
        cells = [
            _Cell(f"{self._report.title} · {self._report.status}", 0, split),
            _Cell(page.format(number=number, count=count), split, self._width - split, True),
        ]
        return self._measured(cells, _Style(7, LIGHT.muted), 0)

    def _paragraph(self, text: str, style: _Style) -> _Line:
        return self._measured([_Cell(text, 0, self._width)], style, 2 * _POINT)

    def _measured(self, cells: Sequence[_Cell], style: _Style, padding: float) -> _Line:
        self._painter.setFont(_font(style))
        tallest = max(
            self._painter.boundingRect(QRectF(0, 0, c.width, 1), c.text, _option(c)).height()
            for c in cells
        )
        return _Line(cells, style, tallest + 2 * padding, padding)

    def _draw(self, line: _Line, top: float) -> None:
        painter = self._painter
        if line.wash:
            painter.fillRect(QRectF(0, top, self._width, line.height), QColor(line.wash))
        if line.ruled:
            rule = QRectF(0, top + line.height, self._width, _POINT / 2)
            painter.fillRect(rule, QColor(LIGHT.line))
        painter.setFont(_font(line.style))
        painter.setPen(QColor(line.style.colour))
        for cell in line.cells:
            area = QRectF(cell.left, top + line.padding, cell.width, line.height)
            painter.drawText(area, cell.text, _option(cell))


def _font(style: _Style) -> QFont:
    font = QFont()
    font.setPointSizeF(style.size)
    font.setBold(style.bold)
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)  # a ligature defeats searching
    return font


def _option(cell: _Cell) -> QTextOption:
    option = QTextOption(
        Qt.AlignmentFlag.AlignRight if cell.numeric else Qt.AlignmentFlag.AlignLeft
    )
    wrap = QTextOption.WrapMode
    option.setWrapMode(wrap.WordWrap if cell.numeric else wrap.WrapAtWordBoundaryOrAnywhere)
    return option
