# The program's texts in other languages.
