"""Races and competitions, which run with nobody in charge: sign-up, rounds, pairing, standings.

A race is a competition of one round. Every change is made while holding its server's row, in
one transaction with the job that takes it further and the posts that tell of it.
"""
