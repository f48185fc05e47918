"""The screens of the adventure, The Quest for El Dorado."""
