"""The version of both distributions, `runtally` and `runtally-client`.

Their builds read it from this file. Code imports it, since only one of them may be installed.
"""

VERSION = "0.1.0"
