BOOKS = {1: "Dracula", 2: "Frankenstein", 3: "Kidnapped", 4: "Ivanhoe"}
gone = set()

def show():
    print("Our collection:")
    for n in BOOKS:
        print(f"  [{n}] {BOOKS[n]} ({'checked out' if n in gone else 'on the shelf'})")

def borrow():
    n = int(input("Which one would you like? "))
    if n in gone:
        print(f"Oh no, '{BOOKS[n]}' is checked out allready")
    else:
        gone.add(n)
        print(f"Enjoy reading '{BOOKS[n]}'!")

def give_back():
    n = int(input("Which one are you bringing back? "))
    if n in gone:
        gone.remove(n)
        print(f"Thanks for bringing back '{BOOKS[n]}'")
    else:
        print(f"Hmm, we already have '{BOOKS[n]}'")

def fine():
    d = int(input("How late is it (days)? "))
    owe = min(10, min(d, 7) / 4 + max(0, d - 7) / 2)
    print(f"You owe ${owe:.2f}")
    if owe == 0:
        print("Right on time :)")
    if owe == 10:
        print("(thats the maximum)")

print("Hello and welcome to the library!")
actions = {"1": show, "2": borrow, "3": give_back, "4": fine}
while True:
    pick = input("\n1 - see books\n2 - take a book\n3 - bring back a book\n4 - late fees\n5 - leave\n> ").strip()
    if pick == "5":
        print("Come again soon")
        break
    if pick in actions:
        actions[pick]()
    else:
        print("I dont know that option")
