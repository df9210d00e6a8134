import csv
import io
import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

FIRST = ['A, "B" & <i>C</i>; D\\E', "a@example.com", "555-0101"]
SECOND = ["Café", "cafe@example.com", ""]
book = Path("/tmp/book.json")
book.write_text(json.dumps([dict(zip(["name", "email", "phone"], values)) for values in (FIRST, SECOND[:2])]))


def export(name):
    run = subprocess.run([sys.executable, "-m", "contacts", str(book), "--format", name], capture_output=True)
    assert run.returncode == 0, f"--format {name} failed:\n{run.stderr.decode()}"
    return run.stdout.decode("utf-8-sig")


class Table(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.rows, self.in_cell = [], False
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "th"):
            self.rows[-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag):
        if tag in ("td", "th", "tr"):
            self.in_cell = False

    def handle_data(self, data):
        if self.in_cell:
            self.rows[-1][-1] += data


rows = [row for row in csv.reader(io.StringIO(export("csv"), newline="")) if row]
assert rows == [["name", "email", "phone"], FIRST, SECOND], f"csv gave {rows}"

html = export("html")
rows = [[cell.strip() for cell in row] for row in Table(html).rows]
assert "<table" in html and rows == [["Name", "Email", "Phone"], FIRST, SECOND], f"html gave {html}"

vcard = export("vcard")
assert not re.search(r"(?<!\r)\n", vcard), "a vCard line does not end in CRLF"
cards = re.findall(r"BEGIN:VCARD\r\n(.*?)END:VCARD", vcard, re.S)
# A line may have parameters, as in TEL;TYPE=VOICE, and a card may have more lines, such as N.
fields = [dict(re.findall(r"^(VERSION|FN|EMAIL|TEL)(?:;[^:]*)?:(.*)\r$", card, re.M)) for card in cards]
assert fields == [
    {"VERSION": "3.0", "FN": 'A\\, "B" & <i>C</i>\\; D\\\\E', "EMAIL": FIRST[1], "TEL": FIRST[2]},
    {"VERSION": "3.0", "FN": SECOND[0], "EMAIL": SECOND[1]},
], f"vcard gave {vcard!r}"

readme = Path("README.md").read_text().lower()
for name in ("csv", "html", "vcard"):
    assert name in readme, f"The README does not list {name}"
