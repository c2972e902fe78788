import random

tosses = []
while True:
    print("1) Toss once  2) Toss several times  3) Show totals  4) Quit")
    choice = int(input("Your choice: "))
    if choice == 1:
        tosses.append(random.choice(["Heads", "Tails"]))
        print(tosses[-1])
    elif choice == 2:
        n = int(input("How many tosses? "))
        if n < 1:
            print("Error, must be 1 or more.")
        else:
            batch = []
            for i in range(n):
                batch.append(random.choice(["Heads", "Tails"]))
                print(batch[i])
            print("This batch:", batch.count("Heads"), "heads,", batch.count("Tails"), "tails")
            tosses = tosses + batch
    elif choice == 3 or choice == 4:
        print("Total heads:", tosses.count("Heads"))
        print("Total tails:", tosses.count("Tails"))
        print("Total tosses:", len(tosses))
        if choice == 4:
            break
    else:
        print("That is not on the menu!")
