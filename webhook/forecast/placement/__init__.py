"""Will the pods be placed? A model of the default scheduler's filters."""
