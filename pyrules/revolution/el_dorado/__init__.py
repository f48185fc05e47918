"""The figures of the book's adventure, The Quest for El Dorado. Its story stays in the book."""

# The id of the adventure's own board. Every record that it makes has this in its id.
MARK = "el-dorado"
