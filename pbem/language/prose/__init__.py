"""Reading orders as people write them: from a sentence to the exact lines that it may mean."""
