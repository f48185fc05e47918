"""Campaigns, backups, and records that travel from one phone to another."""
