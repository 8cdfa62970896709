"""The dialogs of the master password."""
