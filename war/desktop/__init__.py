"""What the game needs of the computer: its window, monitors, signals and screen readers."""
