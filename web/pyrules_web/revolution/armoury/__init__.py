"""The armoury, the gear on a sheet, the workshop and the bestiary."""
