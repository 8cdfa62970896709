"""What every page is built from: theme, icons, small widgets, tasks and dialogs."""
