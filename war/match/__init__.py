"""A game being played: taps, the pace and the clock. It describes the table, and knows no pygame."""
