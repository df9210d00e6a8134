import csv
import io
from collections import namedtuple
from datetime import date
from decimal import Decimal

Expense = namedtuple("Expense", "day description category amount")


def parse(text):
    rows = [row for row in csv.reader(io.StringIO(text)) if row]
    return [
        Expense(date.fromisoformat(day), description, category, Decimal(amount.replace(",", "")))
        for day, description, category, amount in rows[1:]
    ]
