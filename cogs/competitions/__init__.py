"""The screens and controls of races and competitions."""
