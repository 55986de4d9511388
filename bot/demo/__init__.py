"""`questbot demo`: the real bot, a simulated Discord, and a page to play it on."""
