"""The pace `self`: each pupil takes the quiz alone, in their own time."""
