from random import randrange

def praise():
    n = randrange(4)
    if n == 0:
        return "Very good!"
    elif n == 1:
        return "Excellent!"
    elif n == 2:
        return "Nice work!"
    return "Keep it up!"

def ask(a, b):
    first = True
    while int(input("What is " + str(a) + " * " + str(b) + "? ")) != a * b:
        print("Wrong.")
        first = False
    print("Correct!", praise())
    return first

print("Welcome to math practice!")
count = int(input("Number of questions: "))
pairs = [(randrange(1, 10), randrange(1, 10)) for _ in range(count)]
score = 0
for a, b in pairs:
    if ask(a, b):
        score += 1
print("First try correct:", score, "of", count)
print("Bye!")
