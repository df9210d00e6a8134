from collections import namedtuple
from datetime import date
from decimal import Decimal

Expense = namedtuple("Expense", "day description category amount")


def parse(text):
    expenses = []
    for line in text.splitlines()[1:]:
        if not line:
            continue
        day, description, category, amount = line.split(",")
        expenses.append(Expense(date.fromisoformat(day), description, category, Decimal(amount)))
    return expenses
