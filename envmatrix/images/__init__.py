"""`dockerfile`: Docker build contexts."""
