"""Repairs a copy of the solution, to confirm where a mistake is and to test the code that it hides."""
