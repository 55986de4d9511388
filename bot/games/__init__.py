"""Pure rules: no Discord, SQL, clock or global randomness."""
