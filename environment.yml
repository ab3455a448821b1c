# From the repository's root: micromamba create -f environment.yml
name: rpgrules
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - altair>=6,<7
  - anywidget>=0.9.18
  - ipykernel>=6.29
  - ipywidgets>=8.1,<9
  - jinja2>=3.1
  - jupyter_server>=2.14
  - jupyterlab>=4
  - markupsafe>=2.1
  - mistune>=3,<4
  - numpy>=1.26
  - vl-convert-python>=1.8,<2
  - voila>=0.5.11,<0.6
  # To install this project itself, with nothing from another index:
  # pip install --no-deps --no-build-isolation .
  - hatchling>=1.24
  - pip
