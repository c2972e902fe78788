"""Stands in for colorama. Every colour is no text at all."""


class _Colours:
    def __getattr__(self, name):
        return ""


Fore = Back = Style = _Colours()


def init(*args, **options):
    pass


deinit = reinit = just_fix_windows_console = init
