import random
letters = list("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
numbers = list("0123456789")
symbols = ["!", "#", "$", "%", "&", "*", "+", "?"]
again = "y"
while again == "y":
    a = int(input("Letters you want in the pasword?\n"))
    b = int(input("Symbols you want?\n"))
    c = int(input("Numbers you want?\n"))
    pw = []
    for i in range(0, a):
        pw.append(letters[random.randint(0, 51)])
    for i in range(0, b):
        pw.append(symbols[random.randint(0, 7)])
    for i in range(0, c):
        pw.append(numbers[random.randint(0, 9)])
    random.shuffle(pw)
    final = ""
    for ch in pw:
        final += ch
    print(f"Here you go: {final}")
    if len(final) >= 12:
        level = "strong"
    elif len(final) >= 8:
        level = "medium"
    else:
        level = "weak"
    print(f"It is {len(final)} characters long so its {level}")
    again = input("Again? y or n\n")
