import sys
from pathlib import Path

from expenses.parse import parse
from expenses.report import monthly_totals

path, month = sys.argv[1:]
for category, total in sorted(monthly_totals(parse(Path(path).read_text()), month).items()):
    print(f"{category} {total:.2f}")
