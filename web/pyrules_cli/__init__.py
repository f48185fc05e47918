"""The command line and the site builder. None of it is sent to the browser."""
