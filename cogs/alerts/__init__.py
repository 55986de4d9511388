"""The DMs that tell a member of their turn, and the buttons that start and stop them."""
