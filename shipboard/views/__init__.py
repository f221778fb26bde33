"""What the table sees, as plain data: panels, prompts and the log."""
