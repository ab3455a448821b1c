"""The typical Komplikationer of combat, knowledge and mobility."""
