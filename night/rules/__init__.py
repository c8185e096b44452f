"""A party's running order and its awards. Pure: no Django, clock or room."""
