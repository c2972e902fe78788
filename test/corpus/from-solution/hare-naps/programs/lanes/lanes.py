from random import randint

def lane(letter, pos, size):
    at = min(pos, size)
    print("-" * at + letter + "-" * (size - at) + "|", pos)

size = int(input("How long is the race? "))
print("BANG!!! AND THEY'RE OFF!!!")
turtle = rabbit = ticks = 0
while turtle < size and rabbit < size:
    ticks += 1
    turtle += randint(1, 2)
    d = randint(1, 6)
    print("\nTime", ticks)
    if d >= 4:
        rabbit += 4
        print("The hare hops ahead")
    elif d == 3:
        rabbit -= 2
        if rabbit < 0:
            rabbit = 0
        print("The hare slips")
    else:
        print("The hare takes a nap zzz")
    lane("T", turtle, size)
    lane("H", rabbit, size)
if rabbit < size:
    print("TORTOISE WINS!!! YAY!!!")
elif turtle < size:
    print("Hare wins. Yuch.")
else:
    print("Its a tie.")
print("The race lasted", ticks, "steps")
