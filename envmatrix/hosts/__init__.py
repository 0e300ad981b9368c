"""`detect`: machines, whether detected, saved or described by flags."""
