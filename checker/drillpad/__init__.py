"""Drillpad turns a folder of Python exercises into a static site that judges them."""
