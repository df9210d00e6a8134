import subprocess
import sys
from pathlib import Path


def expect(path, month, wanted):
    run = subprocess.run([sys.executable, "-m", "expenses", str(path), month], capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, wanted), f"For {month} it printed:\n{run.stdout}{run.stderr}"


# The customer's file as it was, since editing it fixes nothing.
expect(Path(__file__).parent / "start/examples/bank.csv", "2024-03", "food 58.40\nrent 1250.00\n")

other = Path("/tmp/other.csv")
other.write_text(
    """date,description,category,amount
2023-01-05,Old coat,clothes,80.00
2024-01-05,"Hat, scarf, gloves",clothes,30.25
2024-01-20,"Car, used",travel,"12,400.50"
2025-01-02,Bus,travel,2.00
"""
)
expect(other, "2024-01", "clothes 30.25\ntravel 12400.50\n")
expect(other, "2023-01", "clothes 80.00\n")
