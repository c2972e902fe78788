low = "abcdefghijklmnopqrstuvwxyz"
up = low.upper()
print("""
  ___   _   ___ ___   _   ___
 / __| /_\\ | __/ __| /_\\ | _ \\
| (__ / _ \\| _|\\__ \\/ _ \\|   /
 \\___/_/ \\_\\___|___/_/ \\_\\_|_\\
""")
def ceasar(msg, key):
    new = ""
    for ch in msg:
        if ch in low:
            new += low[(low.index(ch) + key) % 26]
        elif ch in up:
            new += up[(up.index(ch) + key) % 26]
        else:
            new += ch
    return new

opt = ""
while opt != "3":
    opt = input("Type 1 to encode, 2 to decode or 3 to stop:\n")
    if opt == "1":
        m = input("Type your text:\n")
        k = int(input("Type the key number:\n"))
        print(f"Your secret text is '{ceasar(m, k)}'")
    elif opt == "2":
        m = input("Type your text:\n")
        k = int(input("Type the key number:\n"))
        print(f"Your plain text is '{ceasar(m, -k)}'")
    elif opt != "3":
        print("Huh? I dont understand")
