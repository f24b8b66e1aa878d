"""A club that runs itself: members, challenges, tournaments, standings and a site."""
