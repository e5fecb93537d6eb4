"""What bots and the coach work out in other processes, and whose work goes first."""
