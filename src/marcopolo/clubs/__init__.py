"""Clubs: members who join once, their events, a season's standings and a rating."""
