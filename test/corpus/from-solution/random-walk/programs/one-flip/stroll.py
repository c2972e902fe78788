from random import randrange
print("-- bridge stroll --")
b = int(input("planks? "))
while b not in [3, 5, 7, 9]:
    print("nope, odd number 3 to 9")
    b = int(input("planks? "))
x = b // 2 + 1
print("starting on plank", x)
way = randrange(2)
n = 0
while x > 0 and x < b + 1:
    if way == 0:
        x -= 1
    else:
        x += 1
    n += 1
    print("on plank", x)
if x > 0:
    print("fell off to the left")
else:
    print("fell off to the right")
print("steps:", n)
