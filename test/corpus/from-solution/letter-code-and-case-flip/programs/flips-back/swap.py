ch = input("Enter a letter: ")
print("The code of", ch, "is", ord(ch))
if ch.isupper():
    ch = ch.lower()
if ch.islower():
    ch = ch.upper()
print("In the other case it is", ch)
print("The code of", ch, "is", ord(ch))
