def monthly_totals(expenses, month):
    """The total of each category in a month such as "2024-03"."""
    wanted = tuple(int(part) for part in month.split("-"))
    totals = {}
    for expense in expenses:
        if (expense.day.year, expense.day.month) == wanted:
            totals[expense.category] = totals.get(expense.category, 0) + expense.amount
    return totals
