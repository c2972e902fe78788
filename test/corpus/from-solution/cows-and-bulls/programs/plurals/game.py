# cows and bulls homework
import random

def make_code():
    while True:
        n = str(random.randint(1234, 6543))
        if len(set(n)) == 4 and all(c in "123456" for c in n):
            return n

def word(n, name):
    if n == 1:
        return "1 " + name
    return "{} {}s".format(n, name)

sep = "-" * 47
print("Hi there!")
print(sep)
print("I've made up a 4 digit number (digits 1-6).\nLet's see if you can find it.")
print(sep)
code = make_code()
count = 0
while count < 8:
    print("Enter a number:")
    tip = input()
    if len(tip) != 4:
        print("Wrong length, that one doesn't count.")
    elif len(set(tip)) != 4:
        print("Digits can't repeat, that one doesn't count.")
    else:
        count += 1
        if tip == code:
            print("Correct, you won in " + str(count) + " guesses!")
            print("That's", "amazing." if count < 5 else "average.")
            break
        bulls = cows = 0
        for a, b in zip(tip, code):
            if a == b:
                bulls += 1
            elif a in code:
                cows += 1
        print(word(bulls, "bull") + ", " + word(cows, "cow"))
    print(sep)
else:
    print(f"No guesses left, you lost. My number was {code}")
