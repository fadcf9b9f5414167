"""Four in a Row, on the upright rack of seven columns and six rows."""
