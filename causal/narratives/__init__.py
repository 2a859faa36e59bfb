"""What a text says about each event, as GLUCOSE's explanations, and the stories that recur."""
