"""What is kept, and how: the format, its migrations, the working set, the ledger and backups."""
