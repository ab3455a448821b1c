# From the repository's root: micromamba create -f environment.yml
name: rpgrules
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - altair>=6,<7
  - anywidget>=0.9.18,<0.12
  - comm>=0.2
  - ipykernel>=6.29,<7.5
  - ipython>=8.18
  - ipywidgets>=8.1,<9
  - jinja2>=3.1
  - jupyter_client>=8.6,<9
  - jupyter_server>=2.14
  - jupyterlab>=4
  - jupyterlab_server>=2.27
  - markupsafe>=2.1
  - mistune>=3,<4
  - nbformat>=5.9
  - numpy>=1.26
  - pyzmq>=25
  - tornado>=6.4
  - traitlets>=5.14
  - vl-convert-python>=1.8,<2
  - voila>=0.5.11,<0.6
  # To install this project itself, with nothing from another index:
  # pip install --no-deps --no-build-isolation .
  - hatchling>=1.24
  - pip
