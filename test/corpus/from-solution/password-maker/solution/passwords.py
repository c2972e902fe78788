import random
import string

print("Welcome to the password maker!")
while True:
    letters = int(input("How many letters? "))
    symbols = int(input("How many symbols? "))
    digits = int(input("How many digits? "))
    chars = [random.choice(string.ascii_letters) for _ in range(letters)]
    chars += [random.choice("!#$%&*+?") for _ in range(symbols)]
    chars += [random.choice(string.digits) for _ in range(digits)]
    random.shuffle(chars)
    print("Your password is:", "".join(chars))
    print("Length:", len(chars))
    if len(chars) < 8:
        print("That is a weak password.")
    elif len(chars) < 12:
        print("That is a medium password.")
    else:
        print("That is a strong password.")
    if input("Make another (y/n)? ").strip().lower() != "y":
        break
