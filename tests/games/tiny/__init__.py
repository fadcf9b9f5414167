"""The smallest game that the catalog can hold: a race with no die, in steps of one or two."""
