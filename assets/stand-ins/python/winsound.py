"""Stands in for winsound, in silence."""

MB_OK = MB_ICONASTERISK = MB_ICONEXCLAMATION = MB_ICONHAND = MB_ICONQUESTION = 0
SND_ALIAS = SND_ASYNC = SND_FILENAME = SND_LOOP = SND_NODEFAULT = SND_PURGE = 0


def Beep(*args, **options):
    pass


MessageBeep = PlaySound = Beep
