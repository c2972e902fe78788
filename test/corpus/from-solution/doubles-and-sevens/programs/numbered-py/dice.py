import random
print("*** DICE SIMULATER ***")
n = int(input("Enter number of times to roll the dices: "))
while n < 1 or n > 20:
    n = int(input("No good, it has to be 1-20. Enter again: "))
d = 0
s = 0
tot = 0
for i in range(1, n+1):
    x = random.randint(1,6)
    y = random.randint(1,6)
    tot += x+y
    if x == y:
        d += 1
        print("Roll", i, ":", x, "+", y, "=", x+y, " <-- DOUBLES")
    else:
        print("Roll", i, ":", x, "+", y, "=", x+y)
    if x+y == 7:
        s += 1
print()
print("You got", d, "doubles and", s, "sevens")
print("the avarage was", tot/n)
