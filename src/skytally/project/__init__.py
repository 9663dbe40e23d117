"""An open survey, a conversation about it, and the evidence behind one answer."""
