import random

def menu(text, top):
    n = int(input(text))
    while n < 1 or n > top:
        print("Not a valid choice")
        n = int(input(text))
    return n

def num():
    return random.randint(1, 9) if level == 1 else random.randint(10, 99)

level = menu("Pick level 1 or 2: ", 2)
op = menu("1 add, 2 subtract, 3 multiply, 4 mixed: ", 4)
good = 0
for i in range(8):
    x = num()
    y = num()
    k = random.randint(0, 2) if op == 4 else op - 1
    ans = [x + y, x - y, x * y][k]
    if int(input("What is %d %s %d? " % (x, "+-*"[k], y))) == ans:
        print("Right!")
        good += 1
    else:
        print("Wrong, it is", ans)
print("You got", good, "right")
print("That is", good * 12.5, "%")
print("You are ready for the next level" if good >= 6 else "Ask your teacher for help")
