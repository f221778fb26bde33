"""What a campaign is made of: plain classes that know nothing of files or screens."""
