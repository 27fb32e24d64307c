"""From a class's hand-ins to a gradebook, a class report and feedback."""
