"""Alembic's scripts. One that has been released is never edited: a change is a new one."""
