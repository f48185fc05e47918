"""The Conflict: two pools of Resolution Points, worn down by opposed rolls."""
