import sys

from rpgrules.cli import main

sys.exit(main())
