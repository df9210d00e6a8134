import unittest
from decimal import Decimal

from expenses.parse import parse
from expenses.report import monthly_totals

EXPORT = """date,description,category,amount
2024-05-02,Bus,travel,2.50
2024-05-09,Train,travel,14.00

2024-06-01,Bakery,food,3.10
"""


class ReportTest(unittest.TestCase):
    def test_blank_lines_are_skipped(self):
        self.assertEqual(len(parse(EXPORT)), 3)

    def test_a_month_is_added_up_by_category(self):
        self.assertEqual(monthly_totals(parse(EXPORT), "2024-05"), {"travel": Decimal("16.50")})
