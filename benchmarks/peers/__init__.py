"""The scripts that an engineer would write in place of the package."""
