"""The live dashboard: Voilà with the handbook's template, shared warm kernels and guards."""
