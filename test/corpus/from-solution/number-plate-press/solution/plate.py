import random

letters = ""
for _ in range(3):
    letters += chr(ord("A") + random.randrange(26))
digits = ""
for _ in range(4):
    digits += str(random.randrange(10))
print(f"Your new plate: {letters}-{digits}")
print("Drive safely!")
