"""The trophy cabinet, and awarding what goes in it."""
