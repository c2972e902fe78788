from random import randint

a = randint(1, 9)
b = randint(0, 9)
while b == a:
    b = randint(0, 9)
c = randint(0, 9)
while c == a or c == b:
    c = randint(0, 9)
code = [a, b, c]
left = 10
won = False
while left > 0 and not won:
    print("You have", left, "guesses left.")
    num = int(input("Enter a 3 digit number: "))
    if num < 100 or num > 999:
        print("That isn't a 3 digit number!")
    else:
        left -= 1
        mine = [num // 100, num // 10 % 10, num % 10]
        f = sum(1 for i in range(3) if mine[i] == code[i])
        p = sum(1 for d in mine if d in code) - f
        if f == 3:
            won = True
        elif f + p == 0:
            print("Clue: Bagels")
        else:
            print("Clue: " + "Fermi " * f + "Pico " * p)
if won:
    print("Winner! Number of tries:", 10 - left)
else:
    print(f"Sorry, you lost. My number was {a}{b}{c}.")
