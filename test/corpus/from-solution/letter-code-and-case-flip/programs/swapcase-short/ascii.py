l = input("Letter? ")
print("ASCII:",ord(l))
print("Flipped:",l.swapcase())
print("Flipped ASCII:",ord(l.swapcase()))
