"""What sample plots say of the whole stand."""
