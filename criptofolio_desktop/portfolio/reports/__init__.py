"""A tax year as a document, a workbook or a CSV file. All three are made of the same sheets."""
