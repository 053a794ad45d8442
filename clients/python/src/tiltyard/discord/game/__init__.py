"""The game's screens. Each public function takes a `Visit` and returns the `Screen` to show."""
