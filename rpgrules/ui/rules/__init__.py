"""The panel of any rule, arranged from its chapter."""
