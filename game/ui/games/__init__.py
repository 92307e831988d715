"""Which game is on the table: opening one, the address bar, and its clock."""
