import random
print("Number game")
top = -1
while top < 0:
    top = int(input("What level do you want? "))
x = random.randint(1, top + 1)
while True:
    y = int(input("Make a guess: "))
    if y > x:
        print("too high")
    if y < x:
        print("too low")
    if y == x:
        print("you win")
