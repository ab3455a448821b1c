import json
import os
import platform
import subprocess
import sys

import pytest

from rpgrules.publish.server import heap

WORK = """
import json, resource, psutil
from rpgrules.publish.server.heap import reusing_memory
def faults():
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    for _ in range(20):
        columns = [b"x" * 1_000_000 for _ in range(20)]
        del columns
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before
size = psutil.Process().memory_info().rss
with reusing_memory():
    during = faults()
print(json.dumps([during, psutil.Process().memory_info().rss - size, faults()]))
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is told how to keep memory")
def test_memory_is_reused_during_a_message_and_given_back_after_it():
    said = subprocess.check_output([sys.executable, "-c", WORK], env=os.environ | heap.ENVIRONMENT)
    faults_during, bytes_kept, faults_after = json.loads(said)
    assert 10 * faults_during < faults_after
    assert bytes_kept < 2_000_000
