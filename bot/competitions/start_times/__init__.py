"""Start times as people type them.

`words` has each language's words, `grammar` finds every way to read the text, `days` and `hours`
say what each way can mean, and `reading` decides whether one time is meant. `spelling` writes
times out.
"""
