"""`make catalogues`: bring each language's .po file in step with the source, and list its faults.

`make catalogues ARGS=de` does so for one language.
"""

import sys

from deploy.compile_catalogues import compile_catalogues
from tools.catalogues.catalogues import TRANSLATED, faults, file_of, updated, write
from tools.catalogues.template import ROOT

for language in sys.argv[1:] or TRANSLATED:
    write(catalogue := updated(language))
    found = list(faults(catalogue))
    print(f"{file_of(language).relative_to(ROOT)}: {len(found)} faults", *found[:20], sep="\n  ")
compile_catalogues(ROOT)
