"""How people come to tables, find them again, hand their seats over and leave."""
