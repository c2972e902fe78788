import random

me = 0
cpu = 0
goal = int(input("First to how many? "))
while goal > 3 or goal < 1:
    print("only 1, 2 or 3 please")
    goal = int(input("First to how many? "))

while me != goal and cpu != goal:
    p = input("(b)ear, (n)inja or (h)unter? ").lower()
    if p != "b" and p != "n" and p != "h":
        print("Thats not a valid play. Check your spelling!")
        continue
    c = random.choice(["Bear","Ninja","Hunter"])
    print("Computer chose " + c)
    if p == "b" and c == "Bear":
        print("Tie!")
    elif p == "b" and c == "Ninja":
        print("Bear eats ninja. You win!")
        me += 1
    elif p == "b" and c == "Hunter":
        print("Hunter traps bear. You lose!")
        cpu += 1
    elif p == "n" and c == "Ninja":
        print("Tie!")
    elif p == "n" and c == "Hunter":
        print("Ninja kicks hunter. You win!")
        me += 1
    elif p == "n" and c == "Bear":
        print("Bear eats ninja. You lose!")
        cpu += 1
    elif p == "h" and c == "Hunter":
        print("Tie!")
    elif p == "h" and c == "Bear":
        print("Hunter traps bear. You win!")
        me += 1
    elif p == "h" and c == "Ninja":
        print("Ninja kicks hunter. You lose!")
        cpu += 1
    print("You:",me," Computer:",cpu)
    print()

if me == goal:
    print("YOU WON THE MATCH")
else:
    print("YOU LOST THE MATCH")
