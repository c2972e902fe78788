"""Stands in for termcolor. Text stays plain."""


def colored(text, *args, **options):
    return str(text)


def cprint(text, color=None, on_color=None, attrs=None, **options):
    print(text, **options)
