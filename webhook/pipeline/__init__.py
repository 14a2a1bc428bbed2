"""The one way from a question to a report. Only it says what is certain, and what the policy makes of that."""
