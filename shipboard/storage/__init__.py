"""Campaigns on disk: the two files, their lock and their backups."""
