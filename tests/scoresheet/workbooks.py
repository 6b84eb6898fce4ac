"""The smallest `.xlsx` and `.ods` files that hold some tabs of rows."""

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in parts.items():
            archive.writestr(name, contents)
    return file.getvalue()


def xlsx(tabs, more_rows=""):
    def cell(place, text):
        value = f"><v>{text}</v>" if text.isdecimal() else f' t="inlineStr"><is><t>{escape(text)}</t></is>'
        return f'<c r="{place}"{value}</c>' if text else ""

    def sheet(rows):
        cells = (
            "".join(cell(f"{chr(66 + x)}{y}", text) for x, text in enumerate(row)) for y, row in enumerate(rows, 1)
        )
        return "".join(f'<row r="{y}">{row}</row>' for y, row in enumerate(cells, 1))

    names = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(tabs, 1))
    link = f'<Relationship Id="r{{0}}" Type="{OFFICE}/worksheet" Target="worksheets/sheet{{0}}.xml"/>'
    root = f'<Relationship Id="r" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    links = "".join(map(link.format, range(1, len(tabs) + 1)))
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, rows in enumerate(tabs.values(), 1):
        parts[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet><sheetData>{sheet(rows)}{more_rows}</sheetData></worksheet>"
    return zipped(parts)


def ods(tabs, more_rows=""):
    def cell(text):
        kind = f'"float" office:value="{text}"' if text.isdecimal() else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{escape(text)}</text:p></table:table-cell>"

    def table(name, rows):
        rest = '<table:table-cell table:number-columns-repeated="16000"/>'
        body = "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}</table:table-row>" for row in rows)
        empty = f'<table:table-row table:number-rows-repeated="1000000">{rest}</table:table-row>'
        return f'<table:table table:name="{name}">{body}{more_rows}{empty}</table:table>'

    tables = "".join(table(name, rows) for name, rows in tabs.items())
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )
