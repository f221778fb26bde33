"""Runs rules: dice, questions, actions, commands and their history."""
