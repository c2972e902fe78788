from random import randrange
def number():
    while True:
        try:
            return int(input("> "))
        except ValueError:
            print("thats not a number")
missed = 0
for i in range(5):
    x, y = randrange(1, 21), randrange(1, 21)
    if randrange(2):
        print(x, "+", y)
        key = x + y
    else:
        print(x, "-", y)
        key = x - y
    if number() != key:
        missed += 1
        print("nope, it was", key)
    else:
        print("yep")
print("top marks!" if missed == 0 else "almost there" if missed <= 2 else "oof")
print("your score is", 5 - missed)
