"""The least that makes an .xlsx or an .ods."""

from io import BytesIO
from zipfile import ZipFile, ZipInfo

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _zipped(files):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(ZipInfo(name), text)
    return content.getvalue()


def _link(kind, target):
    one = f'<Relationship Id="rId1" Type="{OFFICE}/{kind}" Target="{target}"/>'
    return f"<Relationships>{one}</Relationships>"


def xlsx(rows, more=""):
    def cell(each):
        if isinstance(each, str):
            return f'<c t="inlineStr"><is><t>{each}</t></is></c>'
        return f"<c><v>{each}</v></c>"

    cells = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows) + more
    sheets = '<sheets><sheet name="Gear" sheetId="1" r:id="rId1"/></sheets>'
    return _zipped(
        {
            "_rels/.rels": _link("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": _link("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{cells}</sheetData></worksheet>",
        }
    )


def ods(*sheets):
    def element(name, inside, attributes=""):
        return f"<table:{name} {attributes}>{inside}</table:{name}>"

    def cell(each):
        if isinstance(each, str):
            return element("table-cell", f"<text:p>{each}</text:p>", 'office:value-type="string"')
        return element("table-cell", "", f'office:value-type="float" office:value="{each}"')

    tables = ""
    for number, rows in enumerate(sheets):
        inside = "".join(element("table-row", "".join(map(cell, row))) for row in rows)
        tables += element("table", inside, f'table:name="Sheet {number}"')
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{tables}</office:spreadsheet>",
        }
    )
