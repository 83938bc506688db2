"""What the coach's pages rest on: past games, their replays and reviews, second tries and the lesson."""
