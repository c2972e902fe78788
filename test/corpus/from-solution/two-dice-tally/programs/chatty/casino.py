from random import choice

FACES = [1, 2, 3, 4, 5, 6]

def ask():
    while True:
        n = int(input("How many times should I throw the dice for you? "))
        if n < 10:
            print("Thats too few to learn anything! I need at least 10.")
        elif n > 5000:
            print("Whoa, my arm would fall off. 5000 at most please.")
        else:
            return n

print("*** Feeling lucky? ***")
print("I've got 2 dice here and all the time in the world.")
n = ask()
print("Okay, throwing them", n, "times... shake shake shake...\n")
throws = [(choice(FACES), choice(FACES)) for _ in range(n)]
totals = [a + b for a, b in throws]
for t in range(2, 13):
    c = totals.count(t)
    print("A total of", t, "came up", c, "time" if c == 1 else "times", "(" + str(round(100 * c / n, 1)) + "%)")
winner = max(range(2, 13), key=totals.count)
print("\nAnd the most popular total is...", str(winner) + "!")
print("You also threw", sum(a == b for a, b in throws), "doubles.")
print("Come back soon!")
