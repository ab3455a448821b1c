"""The basic roll: attribute + attribute T12 against a difficulty."""
