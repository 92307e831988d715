"""Each kind of job is a module with a generator ``run``, imported when first asked for.

It takes JSON values, yields every few milliseconds (None, or a JSON report of its progress), and
returns a JSON result other than None.
"""
