from random import *
x = randint(1, 6)
y = randint(1, 6)
t = x + y
print("you got a", x, "and a", y)
print("thats", t, "so far")
while input("again?\n") == "y":
    x = randint(1, 6)
    y = randint(1, 6)
    t = t + x + y
    print("you got a", x, "and a", y)
    print("thats", t, "so far")
    if t > 18:
        print("over 18 you loose")
        quit()
c = 0
for i in range(3):
    c = c + randint(1, 6)
print("i got", c)
if c > t:
    print("i win")
if c < t:
    print("you win")
if c == t:
    print("we tied")
