"""Chat, vision and speech models behind small protocols. Heavy libraries load at first use."""
