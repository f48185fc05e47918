"""The rules as data: the shape of an entry, where entries are kept, and search."""
