"""Writes the workbooks in tests/fixtures/workbooks. Needs openpyxl and xlsxwriter."""

from pathlib import Path

import openpyxl
import xlsxwriter

FOLDER = Path(__file__).parent.parent / "tests" / "fixtures" / "workbooks"
HEADER = ["y_true", "y_pred"]
ROWS = [[1, 1], [1, 1], [1, 0], [0, 0], [0, 1], [0, 0], [0, 0]]
FORMULA_ROWS = [[truth, f"=A{line}"] for line, (truth, _) in enumerate(ROWS, 2)]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


FOLDER.mkdir(exist_ok=True)

book = workbook(old=[HEADER, *[[0, 0], [1, 1]] * 9], data=[HEADER, *ROWS])
book["old"].sheet_state = "hidden"
book.active = 1
book.save(FOLDER / "hidden-sheet.xlsx")

cover = [["Results of week 3"], [], ["Target", "90%"], ["Prediction", "by the forest"]]
workbook(cover=cover, data=[HEADER, *ROWS]).save(FOLDER / "cover-sheet.xlsx")

book = workbook(data=[HEADER, *ROWS])
book.create_chartsheet("chart", 0).add_chart(openpyxl.chart.BarChart())
book.save(FOLDER / "chart-sheet.xlsx")

book = workbook(data=[HEADER, *ROWS])
book["data"]["XFD2"] = book["data"]["XFD200000"] = "x"
book.save(FOLDER / "stray-cells.xlsx")

book = workbook(data=[range(200), *[[]] * 200_000, [1]])
book.save(FOLDER / "too-many-cells.xlsx")

workbook(data=[HEADER, *ROWS, [1, "#N/A"]]).save(FOLDER / "error-value.xlsx")
workbook(data=[HEADER, *FORMULA_ROWS]).save(FOLDER / "formulas-with-no-value.xlsx")

beside = [[*row, f"=A{line}=B{line}"] for line, row in enumerate(ROWS, 2)]
workbook(data=[[*HEADER, "same"], *beside]).save(FOLDER / "formulas-beside-the-sides.xlsx")

with xlsxwriter.Workbook(FOLDER / "formulas-with-zeros.xlsx") as book:
    sheet = book.add_worksheet("data")
    for index, row in enumerate([HEADER, *FORMULA_ROWS]):
        sheet.write_row(index, 0, row)
