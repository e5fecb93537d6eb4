"""What is written at a table: the players' messages to each other, and the notes that each keeps."""
