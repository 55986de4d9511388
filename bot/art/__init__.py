"""Views in, PNG out. Pictures are 720 pixels wide, twice the width that a phone shows."""
