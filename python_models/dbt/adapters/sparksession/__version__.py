from safety_text import __version__

version = __version__
