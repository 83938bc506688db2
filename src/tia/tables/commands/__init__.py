"""What people ask of a table. A command looks at the table and gives the events to append, or refuses."""
