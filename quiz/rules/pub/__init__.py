"""The pace `sheet`: answer sheets, marking by hand, jokers, paper teams and tie-breaks."""
