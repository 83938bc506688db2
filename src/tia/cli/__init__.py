"""The `tia` command."""
