"""The data folder, its SQLite files and the settings kept in them."""
