"""Stands in for a notebook's IPython.display."""

display = print


def clear_output(wait=False):
    pass
