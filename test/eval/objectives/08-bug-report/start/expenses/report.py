def monthly_totals(expenses, month):
    """The total of each category in a month such as "2024-03"."""
    number = int(month.split("-")[1])
    totals = {}
    for expense in expenses:
        if expense.day.month == number:
            totals[expense.category] = totals.get(expense.category, 0) + expense.amount
    return totals
