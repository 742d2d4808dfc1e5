"""Makes `python -m speeltuin` start the program that the wheel installed."""
