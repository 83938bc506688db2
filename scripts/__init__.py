"""Scripts for working on Tía. They are not part of the package."""
