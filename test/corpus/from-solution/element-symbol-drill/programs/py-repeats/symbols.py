import random

elements = {"Gold": "Au", "Silver": "Ag", "Iron": "Fe", "Sodium": "Na", "Potassium": "K", "Lead": "Pb", "Copper": "Cu", "Tin": "Sn"}

def ask():
    name, sym = random.choice(list(elements.items()))
    reply = input("Symbol for %s: " % name)
    if reply.lower() == sym.lower():
        print("Correct")
        return 1
    print("Incorrect, the answer is %s" % sym)
    return 0

rounds = int(input("How many questions? "))
while rounds < 1 or rounds > 8:
    print("Has to be 1-8")
    rounds = int(input("How many questions? "))
points = 0
for r in range(rounds):
    points += ask()
print("You got %d out of %d" % (points, rounds))
print("%.1f%%" % (points / rounds * 100))
