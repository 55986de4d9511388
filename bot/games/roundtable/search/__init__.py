"""One search from a seat's own view, which the legend plays by and the Review judges by.

It deals the unseen cards again many times, tries each move on the same deals, plays the turn out
on all those tables at once with NumPy, and lets a small network value what is left.
"""
