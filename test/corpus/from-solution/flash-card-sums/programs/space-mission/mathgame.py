import random as r

def cheer():
    n = r.randint(1, 4)
    if n == 1:
        print("Blast off! Thats right!")
    elif n == 2:
        print("You are a superstar :)")
    elif n == 3:
        print("Out of this world!")
    else:
        print("Awesome job captain")

def oops():
    n = r.randint(1, 4)
    if n == 1:
        print("Uh oh, not quite. You can do it!")
    elif n == 2:
        print("Missed it, have another shot")
    elif n == 3:
        print("Hmm thats not it... try counting on your fingers")
    else:
        print("Oops! Even astronauts make mistakes.")

print("~~~~~~~~ SPACE MATH ~~~~~~~~")
print("Add the numbers to fuel up your rocket!")
total = int(input("How many problems do you want to do today? "))
perfect = 0
mistakes = 0
for q in range(1, total + 1):
    print("\nProblem", q, "of", total)
    x, y = r.randrange(1, 10), r.randrange(1, 10)
    before = mistakes
    while int(input("What is %d + %d? " % (x, y))) != x + y:
        oops()
        mistakes += 1
    cheer()
    if mistakes == before:
        perfect += 1
print("\nMission complete!")
print("You got %d of %d on your first try and made %d mistakes." % (perfect, total, mistakes))
print("See you next time!!")
