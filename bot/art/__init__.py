"""Views in, PNG out. Pictures are 720 pixels wide, three times the width that a phone shows."""
