"""The screens, and the result of a win. Each is a function of what it is given, and changes nothing."""
