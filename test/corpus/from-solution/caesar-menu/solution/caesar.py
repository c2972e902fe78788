def shifted(text, shift):
    out = ""
    for c in text:
        if c.isascii() and c.isalpha():
            base = ord("A" if c.isupper() else "a")
            c = chr(base + (ord(c) - base + shift) % 26)
        out += c
    return out


while True:
    print("1. Encrypt  2. Decrypt  3. Quit")
    choice = int(input("Your choice: "))
    if choice == 3:
        break
    if choice not in (1, 2):
        print("That is not on the menu.")
        continue
    text = input("Message: ")
    shift = int(input("Shift: "))
    if choice == 1:
        print("Encrypted:", shifted(text, shift))
    else:
        print("Decrypted:", shifted(text, -shift))
print("Goodbye.")
