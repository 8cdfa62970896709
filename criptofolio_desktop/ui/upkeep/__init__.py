"""What looks after the data while the window is open: backups, idle locking, other processes."""
