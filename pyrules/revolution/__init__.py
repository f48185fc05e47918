"""Revolution D100: roll under a percentage, and wear the other side down."""
