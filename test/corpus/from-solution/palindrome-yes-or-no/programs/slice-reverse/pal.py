while True:
    s = input("Phrase: ").lower()
    s = "".join(c for c in s if c.isalnum())
    if s == s[::-1]:
        print("yes")
    else:
        print("no")
    if input("Again? ") == "n":
        break
